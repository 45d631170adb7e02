"""A script that runs its arguments as a program, for as long as its standard input stays open.

The server holds the other end of that pipe, and every system closes it however the server ends. A
tunnel that outlived a killed server would publish whatever listened on the port next.
"""

import os
import signal
import subprocess
import sys
import threading
import time

_PATIENCE_SECONDS = 3


def main() -> None:
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.terminate()
        time.sleep(_PATIENCE_SECONDS)
        program.kill()

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: program.terminate())
    threading.Thread(target=end_with_input, daemon=True).start()
    program.wait()


if __name__ == "__main__":
    main()
