#!/usr/bin/env python3
"""Solves a game with MPI over TCP between several hosts, which are network namespaces of its own.

It kills a rank on the way, resumes, and compares the table with that of a plain solve. Then it
gives the bytes that the hosts send each other in a whole solve. It needs the build of
`scripts/test`, Open MPI 4 and iproute2.
"""
import argparse
import filecmp
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

BUILD = Path(os.environ.get("TEEKO_BUILD", Path(__file__).resolve().parents[1] / "build")).resolve()
NETWORK = "10.77.0"
KILLED_AFTER_PLY = 20


def run(command: str) -> None:
    subprocess.run(command.split(), check=True)


class Cluster:
    """Hosts on one bridge, each with its own name and its own folder of tables."""

    def __init__(self, count: int, folder: Path, stack: ExitStack) -> None:
        self.folder = folder
        self.addresses = [f"{NETWORK}.{number}" for number in range(1, count + 1)]
        self.keepers: list[int] = []
        for command in ("link set lo up", "link add hub type bridge", "link set hub up",
                        f"address add {NETWORK}.254/24 dev hub"):
            run(f"ip {command}")
        for number, address in enumerate(self.addresses):
            keeper = stack.enter_context(subprocess.Popen(
                ["unshare", "--net", "--uts", "sh", "-c", f"hostname host{number}; echo; read _"],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE))
            next(iter(keeper.stdout or []))
            self.keepers.append(keeper.pid)
            run(f"ip link add to{number} master hub up type veth peer eth0 netns {keeper.pid}")
            for command in ("link set lo up", "link set eth0 up",
                            f"address add {address}/24 dev eth0"):
                run(f"nsenter --net --target {keeper.pid} ip {command}")
            (folder / f"{address}.pid").write_text(str(keeper.pid))
        # It stands in for ssh.
        (folder / "enter").write_text(
            f'#!/bin/sh\nhost="{folder}/$1"; shift\nexport TEEKO_TABLES="$host"\n'
            'exec nsenter --net --uts --target "$(cat "$host.pid")" sh -c "$*"\n')
        (folder / "enter").chmod(0o755)
        (folder / "held").mkdir()

    def bytes_sent(self) -> int:
        return sum(int(line.split()[9]) for keeper in self.keepers
                   for line in Path(f"/proc/{keeper}/net/dev").read_text().splitlines()
                   if "eth0:" in line)

    def start(self, words: list[str]) -> "subprocess.Popen[str]":
        """Its ranks wait after every checkpoint, in tests/cli/hold.cpp."""
        settings = {"plm_rsh_agent": self.folder / "enter", "plm_rsh_no_tree_spawn": 1,
                    "pml": "ob1", "btl": "self,tcp", "btl_tcp_if_include": f"{NETWORK}.0/24",
                    "oob_tcp_if_include": f"{NETWORK}.0/24", "mpi_yield_when_idle": 1}
        return subprocess.Popen(
            ["mpirun", "--allow-run-as-root", "--bind-to", "none",
             "--host", ",".join(self.addresses),
             *(word for name, value in settings.items() for word in ("--mca", name, str(value))),
             "env", f"LD_PRELOAD={BUILD}/libhold.so", f"HOLD_FOLDER={self.folder}/held",
             "HOLD_SUFFIX=.checkpoint", "HOLD_AT=every", str(BUILD / "teeko"), "solve", *words,
             "--threads", "1", "--checkpoint", "0"],
            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)

    def checkpoints(self, solve: "subprocess.Popen[str]") -> Iterator[list[int]]:
        """Gives the ranks' process ids each time that all of them wait."""
        while solve.poll() is None:
            signs = list((self.folder / "held").iterdir())
            if len(signs) == len(self.addresses):
                yield [int(sign.name) for sign in signs]
                for sign in signs:
                    sign.unlink()
            time.sleep(0.005)

    def require_table(self, solve: "subprocess.Popen[str]", plain: Path) -> str:
        """Returns what the solve said."""
        notes = solve.communicate()[1]
        made = self.folder / self.addresses[0] / plain.name
        if solve.returncode != 0 or not filecmp.cmp(made, plain, shallow=False):
            sys.exit(f"The hosts did not make the table of a plain solve.\n{notes}")
        made.unlink()
        return notes


def kill_and_resume(cluster: Cluster, words: list[str], plain: Path) -> None:
    solve = cluster.start(words)
    for count, ranks in enumerate(cluster.checkpoints(solve), 1):
        if 2 * count == KILLED_AFTER_PLY:
            os.kill(max(ranks), signal.SIGKILL)
            solve.wait()
            break
    else:
        sys.exit(f"The solve ended before ply {KILLED_AFTER_PLY}.\n{solve.communicate()[1]}")
    solve = cluster.start(words)
    for _ in cluster.checkpoints(solve):
        pass
    if f"from the checkpoint at ply {KILLED_AFTER_PLY}" not in cluster.require_table(solve, plain):
        sys.exit("The solve did not resume.")
    print(f"Killed a rank after ply {KILLED_AFTER_PLY}, resumed, and got the same bytes.")


def measure(cluster: Cluster, words: list[str], plain: Path) -> None:
    first = last = cluster.bytes_sent()
    solve = cluster.start(words)
    for count, _ in enumerate(cluster.checkpoints(solve), 1):
        last, before = cluster.bytes_sent(), last
        print(f"plies {2 * count - 1} and {2 * count}: {(last - before) / 1e6:,.1f} MB")
    cluster.require_table(solve, plain)
    print(f"the rest, with the read-out: {(cluster.bytes_sent() - last) / 1e6:,.1f} MB")
    print(f"in all: {(cluster.bytes_sent() - first) / 1e6:,.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options are the rules. "
                                     "With none they are --board 5x7.")
    parser.add_argument("--hosts", type=int, choices=range(2, 9), default=2)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options, words = parser.parse_known_args()
    if not options.inside:  # so that the machine's own network stays as it is
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", sys.executable, *sys.argv,
                              "--inside"])
    for needed in ("teeko-mpi", "libhold.so"):
        if not (BUILD / needed).exists():
            sys.exit(f"There is no {BUILD / needed}. Run scripts/test to build it.")
    words = words or ["--board", "5x7"]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        subprocess.run([BUILD / "teeko", "solve", *words, "--tables", folder, "--quiet"],
                       stdout=subprocess.DEVNULL, check=True)
        [plain] = folder.glob("*.teeko")
        cluster = Cluster(options.hosts, folder, stack)
        kill_and_resume(cluster, words, plain)
        measure(cluster, words, plain)


if __name__ == "__main__":
    main()
