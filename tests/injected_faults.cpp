// Preloaded into the program by tests/app, to cause what no test could otherwise arrange.
#include <dlfcn.h>
#include <sys/types.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace {

template <typename Function>
Function* original(Function* /*replacement*/, const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

/// A file's last bytes say what becomes of its decoder.
extern "C" void* vips_source_new_from_memory(const void* data, std::size_t size) {
    const std::string_view file(static_cast<const char*>(data), size);
    if (file.ends_with("crash the decoder")) {
        std::abort();
    }
    if (file.ends_with("kill the decoder")) {
        std::raise(SIGKILL);
    }
    if (file.ends_with("use up the decoder's time")) {
        std::raise(SIGPROF);
    }
    return original(vips_source_new_from_memory, "vips_source_new_from_memory")(data, size);
}

/// The disk is full once SQLite has written $FREE_BYTES.
extern "C" ssize_t pwrite64(int file, const void* data, std::size_t size, off64_t offset) {
    static std::atomic<std::size_t> written;
    const std::size_t total = written += size;
    if (const char* room = std::getenv("FREE_BYTES");
        room != nullptr && total > std::strtoul(room, nullptr, 10)) {
        errno = ENOSPC;
        return -1;
    }
    return original(pwrite64, "pwrite64")(file, data, size, offset);
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
