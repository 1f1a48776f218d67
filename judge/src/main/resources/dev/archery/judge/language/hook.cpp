#line 1 "archery-hook"
// Follows a C++ solution's text, and starts the driver once its globals are made, before any main of its own.
// The solution's macros, such as one for "int", must not reach these lines.
#undef int
#undef long
#undef vector
#undef auto
#undef for
#undef cout
extern "C" void archery_serve(void (*)(int, const unsigned char*, int));
extern "C" void archery_returned(int);
extern "C" void archery_count(long long);
static void archery_call(int archery_n, const unsigned char* archery_hits, int archery_is_alone) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
  // After sync_with_stdio(false) the stream has a buffer of its own, which nothing would flush.
  if (archery_is_alone) std::cout << std::unitbuf << std::flush;
#endif
  std::vector<int> archery_info(archery_hits, archery_hits + 11);
  auto archery_answer = solution(archery_n, archery_info);
  archery_returned(1);
  // Only whole numbers have an "or", so a list of anything else does not compile.
  for (auto archery_each : archery_answer) archery_count(archery_each | 0);
}
static bool archery_started = (archery_serve(archery_call), true);
