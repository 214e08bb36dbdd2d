"""Times whole processes and JMH benchmarks."""
import json
import os
import statistics
import subprocess
import threading
import time
from collections import namedtuple
from pathlib import Path

MODULE = Path(__file__).resolve().parents[2]
ROOT = MODULE.parents[1]
WORK = MODULE / "target/work"
LLVM = Path(os.environ.get("LLVM23", Path.home() / ".cache/targetry/llvm23"))
JAVA = Path(os.environ["JAVA_HOME"], "bin/java") if "JAVA_HOME" in os.environ else "java"

Cost = namedtuple("Cost", "seconds megabytes", defaults=[None])


def run(*command, **options):
    """Runs a step that is not timed and returns its output. LLVM can hang, so everything has a limit."""
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True,
                          timeout=1200, **options).stdout


def seconds(command, status):
    start = time.perf_counter()
    child = subprocess.Popen([str(word) for word in command], cwd=WORK, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
    # Popen.wait would poll if it were given the limit.
    killer = threading.Timer(120, child.kill)
    killer.start()
    ending = child.wait()
    elapsed = time.perf_counter() - start
    killer.cancel()
    if ending != status:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return elapsed


def megabytes(command, status):
    """Asks GNU time, because the peak of a child of this process starts at this process's own."""
    seconds(["time", "--quiet", "--format=%M", "--output=peak", *command], status)
    return int((WORK / "peak").read_text()) / 1024


def in_turns(*commands, rounds=5, status=0):
    """Gives each command's peak memory, from a round that also warms the file cache, and its median time."""
    peaks = [megabytes(command, status) for command in commands]
    table = [[seconds(command, status) for command in commands] for _ in range(rounds)]
    return [Cost(statistics.median(column), peak) for column, peak in zip(zip(*table), peaks)]


def jmh(benchmark, **parameters):
    """Gives the median iteration of one benchmark method."""
    result = WORK / "jmh.json"
    flags = [word for name, value in parameters.items() for word in ("-p", f"{name}={value}")]
    run(JAVA, "-cp", f"{MODULE}/target/quick/classes:{MODULE}/target/quick/lib/*", "org.openjdk.jmh.Main",
        benchmark + "$", *flags, "-foe", "true", "-rf", "json", "-rff", result, stderr=subprocess.STDOUT)
    return Cost(statistics.median(json.loads(result.read_text())[0]["primaryMetric"]["rawData"][0]) / 1e9)
