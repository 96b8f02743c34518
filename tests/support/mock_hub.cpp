#include "tests/support/mock_hub.h"

#include <QByteArray>
#include <QtGlobal>
#include <arpa/inet.h>
#include <array>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

namespace semblance::test {

MockHub::MockHub(std::deque<Reply> replies)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)), replies_(std::move(replies)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket_, generic, length) != 0 || listen(socket_, 1) != 0 ||
        getsockname(socket_, generic, &length) != 0) {
        throw std::runtime_error("the mock hub cannot listen");
    }
    qputenv("HF_ENDPOINT", fmt::format("http://127.0.0.1:{}/", ntohs(address.sin_port)).c_str());
    qputenv("SEMBLANCE_GITHUB_ENDPOINT", qgetenv("HF_ENDPOINT"));
    qputenv("SEMBLANCE_MODELSCOPE_ENDPOINT", qgetenv("HF_ENDPOINT"));
    qputenv("no_proxy", "127.0.0.1");
    server_ = std::thread([this] {
        for (int client = 0; (client = accept(socket_, nullptr, nullptr)) >= 0; close(client)) {
            serve(client);
        }
    });
}

MockHub::~MockHub() {
    shutdown(socket_, SHUT_RDWR);
    server_.join();
    close(socket_);
    qputenv("HF_ENDPOINT", "none:");
    qputenv("SEMBLANCE_GITHUB_ENDPOINT", "none:");
    qputenv("SEMBLANCE_MODELSCOPE_ENDPOINT", "none:");
}

void MockHub::serve(int client) {
    std::array<char, 4096> buffer{};
    if (recv(client, buffer.data(), buffer.size() - 1, 0) <= 0) {
        return;
    }
    std::unique_lock lock(mutex_);
    const std::string request = requests_.emplace_back(buffer.data());
    Reply reply = replies_.front();
    if (replies_.size() > 1) {
        replies_.pop_front();
    }
    lock.unlock();

    constexpr std::string_view range = "Range: bytes=";
    if (const std::size_t at = request.find(range);
        at != std::string::npos && reply.heedsRange && reply.status == "200 OK") {
        const std::size_t first = std::stoul(request.substr(at + range.size()));
        reply.status = "206 Partial Content";
        reply.headers += fmt::format("Content-Range: bytes {}-{}/{}\r\n", first,
                                     reply.body.size() - 1, reply.body.size());
        reply.body.erase(0, first);
    }
    const std::string answer =
        fmt::format("HTTP/1.1 {}\r\n{}Content-Length: {}\r\n\r\n{}", reply.status, reply.headers,
                    reply.body.size(), reply.body.substr(0, reply.sent));
    send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
    if (reply.stalls) {
        recv(client, buffer.data(), buffer.size(), 0);
    }
}

std::vector<std::string> MockHub::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

} // namespace semblance::test
