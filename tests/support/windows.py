"""Windows' Python, as `scripts/windows-python` installs it, under a Wine of its own."""

import os
import shutil
import subprocess
from pathlib import PureWindowsPath

# Wine would offer to download Mono and Gecko, and write menus. Its C library lacks some of what
# NumPy calls, so it takes the one that came with Python.
_OVERRIDES = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
_USER = "Zoë Ng"  # so that every path has a space and an accent


class Windows:
    def __init__(self, python, folder):
        self._python, self._folder = python, folder
        self._drive = folder / "wine/drive_c"
        self.documents = self._drive / "users" / _USER / "Course"
        self.temporary = self._drive / "users" / _USER / "Temp"
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": _USER,
            "LC_ALL": "C.UTF-8",  # for file names. Windows' own code page is still 1252
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "WINEPATH": f"{self.path(python)};{self.path(python / 'Library/bin')}",
            "PIP_NO_INDEX": "1",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }

    def __enter__(self):
        (self._folder / "wine").mkdir()
        try:
            # Wine's services would otherwise start with each command, and hold its pipes open.
            self._control("wineserver", "--persistent=120")
            self._control("wine", "wineboot", "--init")
            self.documents.mkdir()
            venv = ("-m", "venv", "--without-pip", "--system-site-packages", "venv")
            self._run(self._python / "python.exe", *venv)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        for step in ("--kill", "--wait"):  # which reach only the programs of this WINEPREFIX
            self._control("wineserver", step, check=False)
        shutil.rmtree(self._folder / "wine", ignore_errors=True)  # it takes 700 MB

    def path(self, path):
        """As Windows' programs name it."""
        if path.is_relative_to(self._drive):
            return str(PureWindowsPath("C:/", path.relative_to(self._drive)))
        return str(PureWindowsPath("Z:", path))

    def python(self, *arguments, status=0):
        return self._run(self.documents / "venv/Scripts/python.exe", *arguments, status=status)

    def nomercy(self, *arguments, status=0):
        return self._run(self.documents / "venv/Scripts/nomercy.exe", *arguments, status=status)

    def paste(self, line):
        """Into the Command Prompt, with the environment activated."""
        script = f"@set PATH=%CD%\\venv\\Scripts;%PATH%\r\n@{line}\r\n@exit %ERRORLEVEL%\r\n"
        (self.documents / "pasted.bat").write_text(script, "cp437")
        return self._run("cmd", "/c", "pasted.bat")

    def _run(self, program, *arguments, status=0):
        done = subprocess.run(
            ["wine", program if isinstance(program, str) else self.path(program)]
            + [str(argument) for argument in arguments],
            cwd=self.documents,
            env=self._environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="backslashreplace",
        )
        assert done.returncode == status, done.stderr + done.stdout
        return done

    def _control(self, *command, check=True):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self._environment, check=check, **quiet)
