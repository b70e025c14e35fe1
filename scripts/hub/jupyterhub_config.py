"""JupyterHub for a school on one Linux machine. docs/school-server.md says how to install it.

Every student is a Linux account, which is what keeps them out of one another's
files. The settings that a school changes are in hub.env, not here.
"""

import ipaddress
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

from traitlets.config import Config

c: Config = get_config()  # noqa: F821 (JupyterHub defines it)


def setting(name: str, default: str = "", choices: tuple[str, ...] = ()) -> str:
    value = os.environ.get(name) or default
    if choices and value not in choices:
        sys.exit(f"{name} is {value!r}, and must be {' or '.join(choices)}.")
    return value


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


lang = setting("SAMUEL_LANG", "en", ("en", "es"))
kernel = setting("SAMUEL_HUB_KERNEL", "samuel", ("samuel", "gonb"))
idle = setting("SAMUEL_HUB_IDLE_SECONDS", "3600")
listen = setting("SAMUEL_HUB_LISTEN", "http://127.0.0.1:8000")
certificate, key = setting("SAMUEL_HUB_CERTIFICATE"), setting("SAMUEL_HUB_KEY")
domain = setting("SAMUEL_HUB_DOMAIN")
samuel = shutil.which("samuel")

if not samuel:
    sys.exit("samuel is not on PATH: install it in /usr/local/bin.")
if not subprocess.check_output([samuel, "--version"], text=True).rstrip().endswith(" students"):
    sys.exit(f"{samuel} is the teacher's build, in which students could read the solutions: install the students' build.")
if not idle.isdecimal() or int(idle) == 0:
    sys.exit(f"SAMUEL_HUB_IDLE_SECONDS is {idle!r}, and must be a whole number above 0.")
if not listen.startswith(("http://", "https://")):
    sys.exit(f"SAMUEL_HUB_LISTEN is {listen!r}, and must start with http:// or https://.")
if listen.startswith("https://"):
    if not (os.path.isfile(certificate) and os.path.isfile(key)):
        sys.exit("For https, SAMUEL_HUB_CERTIFICATE and SAMUEL_HUB_KEY must each name a file.")
    c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = certificate, key
elif not is_loopback(urlsplit(listen).hostname or ""):
    sys.exit("SAMUEL_HUB_LISTEN must use https beyond this machine, or passwords could be read on the network.")

c.JupyterHub.bind_url = listen
c.JupyterHub.hub_ip = "127.0.0.1"
if domain:
    # With a name for each student, browsers keep one student's pages away from another's.
    c.JupyterHub.subdomain_host = domain
    c.JupyterHub.cookie_host_prefix_enabled = domain.startswith("https://")

c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"samuel-students", "samuel-teachers"}
c.PAMAuthenticator.admin_groups = {"samuel-teachers"}
# A login lasts a school day: classroom computers are shared, and students forget to log out.
c.JupyterHub.cookie_max_age_days = 8 / 24

c.JupyterHub.spawner_class = "localprocess"
# The command runs as the student, in their home folder, and lays out the lessons there.
c.Spawner.cmd = [samuel, "hub-server", "--dir", "samuel-lessons", "--kernel", kernel, "--"]
c.Spawner.args = [
    f"--MappingKernelManager.cull_idle_timeout={idle}",
    f"--MappingKernelManager.cull_interval={min(int(idle), 60)}",
    # A forgotten tab is connected, and a silent loop or a board that awaits a click is busy.
    "--MappingKernelManager.cull_connected=True",
    "--MappingKernelManager.cull_busy=True",
    f"--ServerApp.shutdown_no_activity_timeout={idle}",
]
c.Spawner.environment = {
    "SAMUEL_LANG": lang,
    "SAMUEL_HOME": ".samuel",  # short, since the kernels' sockets are in it and their paths have a limit
    "SAMUEL_REFEREE": "model",  # or each student would download Pokémon Showdown, and run a copy
    "PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"],
}
# A whole class logs in at the bell.
c.Spawner.http_timeout = 300
