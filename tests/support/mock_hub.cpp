#include "tests/support/mock_hub.h"

#include <QByteArray>
#include <QtGlobal>
#include <array>
#include <fmt/core.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace semblance::test {

MockHub::MockHub(const std::string& status, const std::string& body, std::size_t sent)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(socket_, generic, length) != 0 || listen(socket_, 1) != 0 ||
        getsockname(socket_, generic, &length) != 0) {
        throw std::runtime_error("the mock hub cannot listen");
    }
    qputenv("HF_ENDPOINT", fmt::format("http://127.0.0.1:{}/", ntohs(address.sin_port)).c_str());
    qputenv("no_proxy", "127.0.0.1");
    server_ = std::thread([this, answer = fmt::format("HTTP/1.1 {}\r\nContent-Length: {}\r\n\r\n{}",
                                                      status, body.size(), body.substr(0, sent))] {
        for (int client = 0; (client = accept(socket_, nullptr, nullptr)) >= 0; close(client)) {
            std::array<char, 4096> request{};
            if (recv(client, request.data(), request.size(), 0) > 0) {
                ++requests_;
                send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
            }
        }
    });
}

MockHub::~MockHub() {
    shutdown(socket_, SHUT_RDWR);
    server_.join();
    close(socket_);
}

} // namespace semblance::test
