"""Starting a lesson's kernel from a process that is already warm. See warm.py."""

import asyncio
import json
import os
import sys
import threading
from contextlib import suppress
from functools import cache
from subprocess import PIPE
from typing import Any

import psutil  # type: ignore[import-untyped]
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.launcher import launch_kernel
from jupyter_client.manager import KernelManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

# Windows cannot fork, and on macOS it is not safe once system libraries are loaded.
_FORKS = sys.platform == "linux" and "BULLS_NO_FORK" not in os.environ
# ipykernel sets these for a kernel, but by then the warm process has done its imports.
_READ_ON_IMPORT = {
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PYDEVD_DISABLE_FILE_VALIDATION": "1",
}
_SPARE_SECONDS = 3  # The next spare waits, so as not to slow the page that took the last.


class _Copy(psutil.Process):
    """A kernel that is not our own child, with as much of Popen's interface as Jupyter uses."""

    stdin = stdout = stderr = None

    def poll(self) -> int | None:
        # One that outlives the warm process may be left a zombie: many containers reap no orphans.
        with suppress(psutil.NoSuchProcess):
            if self.is_running() and self.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    def wait(self) -> int:
        return 0  # Jupyter has polled until the end.

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            super().send_signal(number)


@cache
def _lifeline() -> int:
    """The reading end of a pipe that stays open for as long as this process lives."""
    reading, _ = os.pipe()
    return reading


class _WarmProcess:
    def __init__(self) -> None:
        command = [sys.executable, "-P", "-m", "bulls.hosting.warm"]
        env = _READ_ON_IMPORT | dict(os.environ)
        self.is_spent = False
        self.process: Any
        if _FORKS:
            reading, writing = os.pipe()  # Not standard output, where any import may print.
            pipes = [writing, _lifeline()]
            command += ["--fork", *map(str, pipes)]
            self.process = launch_kernel(command, PIPE, env=env, pass_fds=pipes)
            self.answers = os.fdopen(reading)
            os.close(writing)
        else:
            self.process = launch_kernel(command, PIPE, env=env)

    def start_kernel(self, order: dict[str, Any]) -> Any:
        self.is_spent = True  # Unless it answers.
        self.process.stdin.write(f"{json.dumps(order, default=str)}\n".encode())
        self.process.stdin.flush()
        if not _FORKS:
            return self.process
        answer = self.answers.readline()
        if not answer:
            raise BrokenPipeError("The process that starts kernels has ended.")
        self.is_spent = False
        return _Copy(int(answer))


class WarmProvisioner(LocalProvisioner):
    _warm: _WarmProcess | None = None
    _lock = threading.RLock()

    @classmethod
    def take_over(cls, kernel: KernelManager) -> None:
        """Jupyter chooses a provisioner only for a kernel that has none as it starts."""
        kernel.provisioner = cls(kernel_spec=kernel.kernel_spec, parent=kernel)

    @classmethod
    def warm_up(cls) -> _WarmProcess:
        with cls._lock:
            if not cls._warm or cls._warm.is_spent or cls._warm.process.poll() is not None:
                cls._warm = _WarmProcess()
            return cls._warm

    @classmethod
    def _start(cls, order: dict[str, Any]) -> Any:
        with cls._lock:
            try:
                return cls.warm_up().start_kernel(order)
            except BrokenPipeError:  # It died just now, and another takes its place.
                return cls.warm_up().start_kernel(order)

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        if cmd[0] != sys.executable or "ipykernel_launcher" not in cmd:  # Another Python, say.
            return await super().launch_kernel(cmd, **kwargs)
        arguments = cmd[cmd.index("ipykernel_launcher") + 1 :]
        order = {"arguments": arguments, "env": kwargs["env"], "cwd": kwargs.get("cwd")}
        process = self.process = await asyncio.to_thread(self._start, order)
        self.pid = self.pgid = process.pid  # It leads a group of its own.
        loop = asyncio.get_running_loop()
        loop.call_later(_SPARE_SECONDS, loop.run_in_executor, None, self.warm_up)
        return self.connection_info
