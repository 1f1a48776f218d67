// Calls a C++ or C solution on each of its inputs. The protocol is described in DriverRunner.
//
// A solution's globals share one program with this, and one named "open" would take the place of that function. They
// are made local where objcopy is installed. For other systems, this calls only functions with unlikely names, apart
// from the forks, which give fresh state faster than a process for each input.
#include <cxxabi.h>
#include <unwind.h>

#include <chrono>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <typeinfo>

#ifndef WITHOUT_FORKS
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

// This runs before main, so nothing here may need a constructor.
namespace {
constexpr int RINGS = 11;
constexpr int ANSWERED = 77;  // A status that a solution's own exit call is unlikely to give.
constexpr int ABORTED = 128 + 6;

using Call = void (*)(int n, const unsigned char* hits, int isAlone);

FILE* replies;
char line[16384];
size_t length;
int counts;
std::chrono::steady_clock::time_point start;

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
  if (fwrite(line, 1, length, replies) != length) _Exit(1);
  length = 0;
}

_Unwind_Reason_Code appendFrame(_Unwind_Context* frame, void*) {
  append(",%#llx", static_cast<unsigned long long>(_Unwind_GetIP(frame) - 1));
  return ++counts < 40 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

[[noreturn]] void finish(bool isLast) {
  say();
  if (isLast) {
    append("bye");
    say();
  }
  _Exit(ANSWERED);
}

bool forking;

// Nothing catches the exception, so the stack still stands as it was at the throw.
void reportException() {
  const std::type_info* type = abi::__cxa_current_exception_type();
  if (!type) _Exit(ABORTED);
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
  finish(!forking);
}

[[noreturn]] void answer(Call call, const unsigned char* hits, bool isAlone) {
  int n = 0;
  for (int ring = 0; ring < RINGS; ring++) n += hits[ring];
  start = std::chrono::steady_clock::now();
  call(n, hits, isAlone);
  finish(!forking);
}

#ifndef WITHOUT_FORKS
void limitResources() {
  rlimit none = {0, 0};
  setrlimit(RLIMIT_CORE, &none);
#ifndef SANITIZED  // A sanitizer reserves terabytes.
  rlim_t bytes = atoll(getenv("ARCHERY_MEMORY"));
  rlimit memory = {bytes, bytes};
  setrlimit(RLIMIT_DATA, &memory);
#endif
}

void answerInAFork(Call call, const unsigned char* hits) {
  forking = true;
  pid_t child = fork();
  if (child == 0) answer(call, hits, false);
  int status;
  if (child < 0 || waitpid(child, &status, 0) < 0) _Exit(1);
  if (WIFSIGNALED(status) || WEXITSTATUS(status) != ANSWERED) {
    append("died %d", WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
    say();
  }
}
#endif
}  // namespace

// The hook says that the solution has returned a list, or nothing, and then gives each count.
extern "C" void archery_returned(int hasList) {
  if (hasList) {
    append("list %.0f ", std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
  } else {
    append("other NULL");
  }
}

extern "C" void archery_count(long long count) {
  if (counts < 1000) append(counts++ ? ",%lld" : "%lld", count);
}

extern "C" void archery_serve(Call call) {
  replies = fopen(getenv("ARCHERY_REPLIES"), "ab");
  FILE* cases = fopen(getenv("ARCHERY_CASES"), "rb");
  // Unbuffered, so that a fork which calls exit has nothing of ours to write or to seek back to.
  setvbuf(replies, nullptr, _IONBF, 0);
  setvbuf(cases, nullptr, _IONBF, 0);
  fseek(cases, 0, SEEK_END);
  bool isAlone = ftell(cases) == RINGS;
  fseek(cases, atol(getenv("ARCHERY_FIRST")) * RINGS, SEEK_SET);
  if (isAlone) setvbuf(stdout, nullptr, _IONBF, 0);
  std::set_terminate(reportException);
  append("ready");
  say();
#ifndef WITHOUT_FORKS
  limitResources();
#endif
  for (unsigned char hits[RINGS]; fread(hits, RINGS, 1, cases) == 1;) {
#ifndef WITHOUT_FORKS
    if (!isAlone) {
      answerInAFork(call, hits);
      continue;
    }
#endif
    answer(call, hits, isAlone);
  }
  _Exit(0);
}

// Never reached. It is here for solutions that have no main of their own.
__attribute__((weak)) int main() {}
