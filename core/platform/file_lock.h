#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace semblance {

/// A lock between processes, and between threads that each have their own FileLock. It is given up
/// with this object, and the system takes it back if the process dies.
class FileLock {
public:
    enum class Kind : std::uint8_t { Shared, Exclusive };

    /// Not yet held. Where the file neither exists nor can be made, nothing else can be written
    /// either, and the lock is always granted.
    explicit FileLock(const std::filesystem::path& file);

    [[nodiscard]] bool tryAcquire(Kind kind);
    void acquire(Kind kind);
    void release();

private:
    bool lock(Kind kind, int flags);

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace semblance
