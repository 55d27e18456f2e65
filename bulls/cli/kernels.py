"""Making Jupyter start the Python that runs `bulls`."""

from jupyter_client.kernelspec import KernelSpecManager


class OwnKernel(KernelSpecManager):
    """With no folders to search, Jupyter falls back on the running interpreter."""

    def _kernel_dirs_default(self) -> list[str]:
        return []
