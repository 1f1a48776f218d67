// Calls a C++ solution on each of its inputs, in a fork of its own. The protocol is described in DriverRunner.
#include <cxxabi.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <typeinfo>

// This runs before main, so nothing here may need a constructor.
namespace {

constexpr int RINGS = 11;
constexpr int ANSWERED = 77;  // A status that a solution's own exit call is unlikely to give.

int replies;
char line[16384];
size_t length;
int counts;

void append(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (length < sizeof line - 512) length += vsnprintf(line + length, 511, format, arguments);
    va_end(arguments);
}

void say() {
    for (size_t i = 0; i < length; i++) {
        if (line[i] == '\n') line[i] = ' ';
    }
    line[length++] = '\n';
    if (write(replies, line, length) < 0) _exit(1);
    length = 0;
}

_Unwind_Reason_Code appendFrame(_Unwind_Context* frame, void*) {
    append(",%#lx", static_cast<unsigned long>(_Unwind_GetIP(frame) - 1));
    return ++counts < 40 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Nothing catches the exception, so the stack still stands as it was at the throw.
void reportException() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) abort();
    length = counts = 0;
    append("threw 0");
    _Unwind_Backtrace(appendFrame, nullptr);
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    append(" %.100s", name ? name : type->name());
    try {
        throw;
    } catch (const std::exception& exception) {
        append(": %.300s", exception.what());
    } catch (...) {
    }
    say();
    _exit(ANSWERED);
}

}  // namespace

extern "C" void archery_returned(long long count) {
    if (counts < 1000) append(counts++ ? ",%lld" : "%lld", count);
}

extern "C" void archery_serve(void (*call)(int, const unsigned char*)) {
    replies = open(getenv("ARCHERY_REPLIES"), O_WRONLY | O_APPEND);
    int cases = open(getenv("ARCHERY_CASES"), O_RDONLY);
    long total = lseek(cases, 0, SEEK_END) / RINGS;
    long step = atol(getenv("ARCHERY_STEP"));
    if (step >= total) setvbuf(stdout, nullptr, _IONBF, 0);
    rlimit memory = {MEMORY, MEMORY};
    rlimit none = {0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &none);
    std::set_terminate(reportException);
    append("ready");
    say();
    for (long index = atol(getenv("ARCHERY_FIRST")); index < total; index += step) {
        unsigned char hits[RINGS];
        if (pread(cases, hits, RINGS, index * RINGS) != RINGS) _exit(1);
        pid_t child = fork();
        if (child == 0) {
            int n = 0;
            for (unsigned char count : hits) n += count;
            append("list ");
            call(n, hits);
            say();
            _exit(ANSWERED);
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        if (WIFSIGNALED(status) || WEXITSTATUS(status) != ANSWERED) {
            append("died %d", WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
            say();
        }
    }
    _exit(0);
}

// Never reached. It is here for solutions that have no main of their own.
__attribute__((weak)) int main() {}
