"""A JupyterHub for one class on one Linux machine. docs/hosting.md says how to set it up.

Run it as root, in a folder that holds students.txt: one account name to a line.
"""

import sys
from pathlib import Path

from bulls.course import START_PAGE
from bulls.hosting.kernels import ENCRYPTION

c = get_config()  # type: ignore[name-defined]  # noqa: F821

# Students sign in with their accounts on this machine, and their code runs as those accounts.
roster = Path("students.txt")
if not roster.is_file():
    sys.exit(f"There is no {roster.resolve()}. List the students' accounts there, one to a line.")
c.JupyterHub.authenticator_class = "pam"
c.JupyterHub.spawner_class = "localprocess"
c.Authenticator.allowed_users = set(roster.read_text().split())
c.Authenticator.allow_existing_users = False  # A name struck off the list can no longer sign in.

# Passwords must not cross the network in the clear: without a certificate, stay on loopback.
certificate = Path("certificate.pem").resolve()
if certificate.exists():
    c.JupyterHub.ssl_cert = str(certificate)
    c.JupyterHub.ssl_key = str(Path("key.pem").resolve())
    c.JupyterHub.bind_url = "https://:443"
else:
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"

c.Spawner.cmd = [sys.executable, "-P", "-m", "bulls.cli.student"]
c.Spawner.notebook_dir = "~/bulls-course"
c.Spawner.default_url = f"/voila/render/{START_PAGE}"
c.Spawner.http_timeout = 180  # A whole class signs in at once.
c.Spawner.args = [
    "--ServerApp.kernel_spec_manager_class=bulls.hosting.kernels.OwnKernel",
    f"--MappingKernelManager.transport_encryption={ENCRYPTION}",
    # A kernel with no tab stops after half an hour, and a server with no kernel after an hour.
    "--MappingKernelManager.cull_idle_timeout=1800",
    "--ServerApp.shutdown_no_activity_timeout=3600",
]
