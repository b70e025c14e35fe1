"""Runs the real JupyterHub on pretend Linux accounts, so that a test makes none.

Only the system's answers about passwords, accounts and groups are replaced. Each
account is the user who runs the test, with a home folder under the current one.
"""

import grp
import os
import pwd

import pamela
from jupyterhub.app import main

GROUPS: dict[str, list[str]] = {"samuel-students": ["ana", "ben"], "samuel-teachers": ["tere"], "staff": ["caretaker"]}
RECORDS = {name: grp.struct_group((name, "x", 70000 + n, members)) for n, (name, members) in enumerate(GROUPS.items())}


def getpwnam(name: str) -> pwd.struct_passwd:
    if not any(name in members for members in GROUPS.values()):
        raise KeyError(name)
    home = os.path.abspath(name)
    os.makedirs(home, exist_ok=True)
    return pwd.struct_passwd((name, "x", os.getuid(), os.getgid(), "", home, "/bin/sh"))


def getgrouplist(name: str, primary: int) -> list[int]:
    return [primary, *(group.gr_gid for group in RECORDS.values() if name in group.gr_mem)]


def authenticate(name: str, password: str, **_: object) -> None:
    if password != f"{name}-password":
        raise pamela.PAMError(errno=7)


pwd.getpwnam = getpwnam
grp.getgrnam = RECORDS.__getitem__
os.getgrouplist = getgrouplist
pamela.authenticate = authenticate
pamela.check_account = lambda *_, **__: None
main()
