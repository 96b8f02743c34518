#pragma once

#include <atomic>
#include <string>
#include <thread>

namespace semblance::test {

/// An HTTP server on the loopback address that gives one answer to every request, and is the model
/// hub for as long as it lives.
class MockHub {
public:
    /// It promises all of `body`, and hangs up after `sent` bytes of it.
    MockHub(const std::string& status, const std::string& body,
            std::size_t sent = std::string::npos);
    MockHub(const MockHub&) = delete;
    MockHub& operator=(const MockHub&) = delete;
    /// Leaves HF_ENDPOINT at its closed port.
    ~MockHub();

    [[nodiscard]] int requests() const { return requests_; }

private:
    int socket_;
    std::atomic<int> requests_ = 0;
    std::thread server_;
};

} // namespace semblance::test
