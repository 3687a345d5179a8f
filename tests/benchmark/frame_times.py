"""Frame times of the real window, on a private X display, while the mouse wheel zooms in and out."""

import json
import os
import subprocess
import tempfile
import time

from measure import BUILD, LIFESCOPE

SETTLE_SECONDS, MEASURED_SECONDS = 3, 8


def watch(arguments, size):
    """Returns the gaps between frames in milliseconds, sorted, and the viewer's final state."""
    server_command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with (subprocess.Popen(server_command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
          tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log):
        assert server.stdout
        try:
            desktop = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": home, "PATH": os.environ["PATH"]}
            viewer = subprocess.Popen([LIFESCOPE, *arguments, "--size", size, "--json"], stdout=subprocess.PIPE,
                                      stderr=log, env=desktop | {"LD_PRELOAD": BUILD / "tests/libswap_times.so"})
            time.sleep(SETTLE_SECONDS)
            began, ended = turn_wheel(desktop)
            viewer.terminate()
            state = json.loads(viewer.communicate()[0])
        finally:
            server.terminate()
        log.seek(0)
        swaps = [float(line.split()[1]) for line in log if line.startswith("swap ")]
    shown = [began] + [swap for swap in swaps if began < swap < ended] + [ended]
    return sorted((shown[i] - shown[i - 1]) * 1000 for i in range(1, len(shown))), state


def turn_wheel(desktop):
    began = time.monotonic()
    in_and_out = "click --repeat 6 --delay 120 4 click --repeat 6 --delay 120 5".split()
    while time.monotonic() < began + MEASURED_SECONDS:
        subprocess.run(["xdotool", *in_and_out], env=desktop, check=True)
    return began, time.monotonic()
