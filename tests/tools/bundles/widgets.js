// The front end of ipywidgets and anywidget, as their makers publish it.
import * as base from "@jupyter-widgets/base";
import * as controls from "@jupyter-widgets/controls";
import "anywidget";
import "@jupyter-widgets/controls/css/widgets-base.css";

export { ManagerBase } from "@jupyter-widgets/base-manager";
export { Widget } from "@lumino/widgets";
export const modules = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": controls,
  anywidget: globalThis.makeAnywidget(base),
};
