"""Calls solution.py on each of its inputs. The protocol is described in DriverRunner."""
import gc
import os
import sys
import time
from time import perf_counter as clock

FILE = "solution.py"
RINGS = 11
SECONDS_FOR_A_FORK = 0.002
ANSWERED = 77  # A status that a solution's own exit call is unlikely to give.

replies = os.open(os.environ["ARCHERY_REPLIES"], os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))


def say(line):
    os.write(replies, line.replace("\n", " ").encode("utf-8", "replace") + b"\n")


def describe_answer(answer, seconds):
    if not isinstance(answer, (list, tuple)):
        return "other %.80r (%s)" % (answer, type(answer).__name__)
    for count in answer:
        if isinstance(count, bool) or not hasattr(count, "__index__"):
            return "holds %.80r (%s)" % (count, type(count).__name__)
    return "list %d %s" % (seconds * 1e6, ",".join(str(int(count)) for count in answer[:1000]))


def describe_failure(failure):
    if isinstance(failure, SystemExit):
        return "died %d" % (failure.code % 128 if isinstance(failure.code, int) else failure.code is not None)
    if isinstance(failure, ModuleNotFoundError):
        return "needs %s" % failure.name
    line, frame = 0, failure.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == FILE:
            line = frame.tb_lineno or 0
        frame = frame.tb_next
    return ("threw %d %s: %.300s" % (line, type(failure).__name__, failure)).rstrip(": ")


def compile_file():
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    try:
        return compile(source, FILE, "exec")
    except (SyntaxError, ValueError) as error:
        text = (getattr(error, "text", "") or "").rstrip().expandtabs(4)
        message = getattr(error, "msg", error)
        say("invalid <file>:%s: %s: %s\t%s" % (getattr(error, "lineno", 1), type(error).__name__, message, text))
        os._exit(0)


def load(code):
    """Runs the top level in a new module, as an import does. Whatever its sample calls leave behind, the input sees."""
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = FILE
    try:
        exec(code, module.__dict__)
        if sys.version_info >= (3, 14):
            # The site's Python may be older, and so evaluate annotations at once. A missing import of List fails there.
            for value in list(module.__dict__.values()):
                if isinstance(value, type(load)) and value.__globals__ is module.__dict__:
                    value.__annotations__
    except BaseException as failure:
        say(describe_failure(failure))
        os._exit(0)
    if not callable(getattr(module, "solution", None)):
        say("missing def solution(n, info)")
        os._exit(0)
    return module.solution


def call(solution, info, alone):
    try:
        started = clock()
        answer = solution(sum(info), info)
        reply = describe_answer(answer, clock() - started)
    except BaseException as failure:
        reply = describe_failure(failure)
    if alone and not sys.stdout.closed:
        sys.stdout.flush()
    say(reply)


def limit_memory():
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (int(os.environ["ARCHERY_MEMORY"]),) * 2)
    except (ImportError, ValueError, OSError):
        pass  # The judge watches the memory too.


def call_in_a_fork(solution, info, alone):
    child = os.fork()
    if child == 0:
        call(solution, info, alone)
        os._exit(ANSWERED)
    status = os.waitpid(child, 0)[1]
    if os.WIFSIGNALED(status):
        say("died %d" % (128 + os.WTERMSIG(status)))
    elif os.WEXITSTATUS(status) != ANSWERED:
        say("died %d" % os.WEXITSTATUS(status))


def main():
    with open(os.environ["ARCHERY_CASES"], "rb") as file:
        cases = file.read()
    first, total = int(os.environ["ARCHERY_FIRST"]), len(cases) // RINGS
    alone = total == 1
    sys.argv = [FILE]
    if alone:
        sys.stdout.reconfigure(line_buffering=True)
    limit_memory()
    code = compile_file()
    streams = sys.stdin, sys.stdout, sys.stderr
    started = time.process_time()
    solution = load(code)
    # A top level that has replaced a stream would, if it ran again, drop and so close the one that it made.
    runs_once = streams != (sys.stdin, sys.stdout, sys.stderr)
    # Most top levels only define functions, and running one again costs a hundredth of a fork. The first run pays for
    # the imports, so it is the second that tells.
    reloading = not alone and not runs_once and time.process_time() - started < 1
    if reloading:
        started = time.process_time()
        solution = load(code)
        reloading = time.process_time() - started < SECONDS_FOR_A_FORK
    # A fork has none of its parent's threads, so a pool that the top level has started would wait for ever.
    threading = sys.modules.get("threading")
    reloading = reloading or alone or not hasattr(os, "fork") or (threading and threading.active_count() > 1)
    gc.freeze()  # Keeps each child's collector from touching, and so copying, the pages that it shares.
    say("ready")
    for index in range(first, total):
        info = list(cases[index * RINGS : (index + 1) * RINGS])
        if reloading:
            call(solution, info, alone)
            if runs_once:
                say("bye")
                break
            solution = solution if alone else load(code)
        else:
            call_in_a_fork(solution, info, alone)
    os._exit(0)


main()
