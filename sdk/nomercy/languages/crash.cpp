// Built into a C++ bot on Linux, so that a crash or an exception names its line. See builder.py.
// A crash may come from within malloc, so nothing on the way from a signal allocates.
#if __has_include(<execinfo.h>)

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <map>
#include <string>
#include <vector>

extern "C" char __executable_start, etext;

namespace {

constexpr int DEPTH = 48;
struct Calls {
  void* addresses[DEPTH];
  int count;
};

uintptr_t load_offset;
char program[64];
thread_local Calls last_throw;

// What addr2line says of the calls in this program: a FILE:LINE for each, innermost first.
void look_up(const Calls& calls, void* fault, char* answer, size_t room) {
  char texts[DEPTH][20];
  const char* command[DEPTH + 5] = {"addr2line", "-i", "-e", program};
  for (int i = 0, next = 4; i < calls.count; i++) {
    // All but a fault's own address are those after a call, which may be on another line.
    char* at = (char*)calls.addresses[i] - (calls.addresses[i] != fault);
    if (at < &__executable_start || at >= &etext) continue;
    snprintf(texts[i], sizeof texts[i], "%zx", (uintptr_t)at - load_offset);
    command[next++] = texts[i];
  }
  int ends[2];
  size_t size = 0;
  if (command[4] && pipe2(ends, O_CLOEXEC) == 0) {
    pid_t child = vfork();
    if (child == 0) {
      dup2(ends[1], 1);
      close(2);
      execvp(command[0], (char**)command);
      _exit(1);
    }
    close(ends[1]);
    for (ssize_t got; (got = read(ends[0], answer + size, room - 1 - size)) > 0;) size += got;
    close(ends[0]);
    if (child > 0) waitpid(child, nullptr, 0);
  }
  answer[size] = 0;
}

// The innermost line of the author's own, or null. It points into `answer`.
const char* own_line(char* answer) {
  // The calls begin in this file, whose path tells where the bot was built.
  char *rest, *folder = strtok_r(answer, "\n", &rest);
  char* end = folder ? strstr(folder, ".nomercy/crash.cpp:") : nullptr;
  if (!end) return nullptr;
  while (char* line = strtok_r(nullptr, "\n", &rest)) {
    if (strncmp(line, folder, end - folder) != 0) continue;
    line += end - folder;
    if (char* note = strstr(line, " (discriminator")) *note = 0;
    while (strncmp(line, "./", 2) == 0) line += 2;
    bool ours = strstr(line, ".nomercy/crash.cpp:") || strstr(line, "nomercy.hpp:") ||
                strstr(line, "nomercy_search.hpp:");
    if (!ours && !strstr(line, ":?")) return line;
  }
  return nullptr;
}

// `frame` is where the stack had got to.
const char* cause(int signal, const siginfo_t& info, uintptr_t frame) {
  if (signal == SIGABRT) return "aborted";  // diagnostics.py adds what was said before
  if (signal == SIGFPE) return "division by zero";
  if (signal == SIGILL || signal == SIGTRAP)
    return "undefined behavior, such as a division by zero or a missing return";
  uintptr_t address = (uintptr_t)info.si_addr;
  if (info.si_code != SI_KERNEL && address < 4096) return "null pointer";
  return address + 65536 - frame < 2 * 65536 ? "stack overflow" : "bad pointer or index";
}

void on_signal(int signal, siginfo_t* info, void* context) {
  auto& registers = ((ucontext_t*)context)->uc_mcontext;
#if defined(__x86_64__)
  uintptr_t fault = registers.gregs[REG_RIP], frame = registers.gregs[REG_RSP];
#elif defined(__aarch64__)
  uintptr_t fault = registers.pc, frame = registers.sp;
#else
  uintptr_t fault = 0, frame = 0;
#endif
  Calls calls;
  calls.count = backtrace(calls.addresses, DEPTH);
  char answer[16384], said[1024];
  look_up(calls, (void*)fault, answer, sizeof answer);
  if (const char* line = own_line(answer)) {
    snprintf(said, sizeof said, "\n%.900s: %s\n", line, cause(signal, *info, frame));
    write(2, said, strlen(said));
  }
  raise(signal);  // whose handler is the default one again
}

// Before the bot's own globals are made, since they may crash too.
__attribute__((constructor(101))) void watch() {
  snprintf(program, sizeof program, "/proc/%d/exe", getpid());
  dl_iterate_phdr([](dl_phdr_info* self, size_t, void*) { return load_offset = self->dlpi_addr, 1; },
                  nullptr);
  backtrace(last_throw.addresses, 1);  // the first call loads a library

  static char room[1 << 17];  // after endless recursion, the usual stack has none
  stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (int signal : {SIGSEGV, SIGFPE, SIGABRT, SIGBUS, SIGILL, SIGTRAP})
    sigaction(signal, &action, nullptr);
}

}  // namespace

// Every throw comes through here, the standard library's too.
extern "C" void note_throw(void* thrown, void* type, void (*destroy)(void*)) asm("__cxa_throw");
extern "C" __attribute__((weak)) void note_throw(void* thrown, void* type, void (*destroy)(void*)) {
  static auto usual = (decltype(&note_throw))dlsym(RTLD_NEXT, "__cxa_throw");
  last_throw.count = backtrace(last_throw.addresses, DEPTH);
  usual(thrown, type, destroy);
  __builtin_unreachable();
}

// For nomercy.hpp: "FILE:LINE: " of this thread's last exception, or nothing.
extern "C" const char* nomercy_thrown_at() {
  // A bot may throw in each of a thousand games, and looking up is on its clock.
  static std::map<std::vector<void*>, std::string> known;
  void** first = last_throw.addresses;
  auto [entry, is_new] = known.try_emplace({first, first + last_throw.count});
  if (is_new) {
    char answer[16384];
    look_up(last_throw, nullptr, answer, sizeof answer);
    if (const char* line = own_line(answer)) entry->second = line + std::string(": ");
  }
  return entry->second.c_str();
}

#endif
