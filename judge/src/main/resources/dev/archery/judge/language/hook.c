#line 1 "archery-hook"
// Follows a C solution's text, and starts the driver before any main of its own.
#undef int
#undef long
void archery_serve(void (*)(int, const unsigned char*, int));
void archery_returned(int);
void archery_count(long long);
static void archery_call(int archery_n, const unsigned char* archery_hits, int archery_is_alone) {
  (void)archery_is_alone;
  int archery_info[11];
  for (int archery_ring = 0; archery_ring < 11; archery_ring++) archery_info[archery_ring] = archery_hits[archery_ring];
  // Taking the address makes a missing function an error, where a call would declare it.
  const int* archery_answer = (&solution)(archery_n, archery_info, 11);
  archery_returned(archery_answer != 0);
  // No length comes back. An answer that begins with -1 has no more than that.
  int archery_length = !archery_answer ? 0 : archery_answer[0] == -1 ? 1 : 11;
  for (int archery_ring = 0; archery_ring < archery_length; archery_ring++) archery_count(archery_answer[archery_ring]);
}
__attribute__((constructor)) static void archery_start(void) { archery_serve(archery_call); }
