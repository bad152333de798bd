// Preloaded into Chromium, to make a pseudo-terminal pass for a USB serial adapter.
// /dev/ttyUSB0 opens $ADAPTER_PTY. Each rise of DTR, which opening is too, adds a byte to $ADAPTER_DTR.
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

bool raised = false;

void raiseDtr() {
  raised = true;
  const int file = syscall(SYS_openat, AT_FDCWD, getenv("ADAPTER_DTR"), O_WRONLY | O_APPEND);
  if (write(file, "+", 1) != 1) abort();
  close(file);
}

}  // namespace

extern "C" int open64(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const mode_t mode = va_arg(rest, mode_t);
  va_end(rest);
  if (strcmp(path, "/dev/ttyUSB0") != 0) return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
  const int file = syscall(SYS_openat, AT_FDCWD, getenv("ADAPTER_PTY"), flags, mode);
  if (file < 0) return file;
  if (flock(file, LOCK_EX | LOCK_NB) != 0) {
    close(file);
    errno = EBUSY;
    return -1;
  }
  raiseDtr();
  return file;
}

extern "C" int ioctl(int file, unsigned long request, ...) noexcept {
  va_list rest;
  va_start(rest, request);
  int* const argument = va_arg(rest, int*);
  va_end(rest);
  // A port's last closing ends this, but socat never closes. The lock above stands in for it.
  if (request == TIOCEXCL) return 0;
  if (request != TIOCMBIS && request != TIOCMBIC) return syscall(SYS_ioctl, file, request, argument);
  if (*argument & TIOCM_DTR) {
    if (request == TIOCMBIC) raised = false;
    else if (!raised) raiseDtr();
  }
  return 0;
}
