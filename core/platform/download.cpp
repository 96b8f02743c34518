#include "core/platform/download.h"

#include "core/base/error.h"

#include <array>
#include <curl/curl.h>
#include <memory>

namespace semblance {
namespace {

struct Transfer {
    Job* job;
    std::size_t size;
    Bytes received;
};

/// Returning less than was offered ends the transfer. No exception may pass through libcurl.
std::size_t receive(const char* data, std::size_t /*one*/, std::size_t count,
                    Transfer* transfer) try {
    if (transfer->received.size() + count > transfer->size) {
        return 0;
    }
    transfer->received.insert(transfer->received.end(), data, data + count);
    transfer->job->advance(static_cast<std::int64_t>(count));
    return count;
} catch (const std::exception&) {
    return 0;
}

/// Also called while nothing arrives.
int isStopped(const Job* job, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return job->stopped() ? 1 : 0;
}

} // namespace

Bytes download(const std::string& url, std::size_t size, Job& job) {
    constexpr long patienceSeconds = 60;
    Transfer transfer{&job, size};
    transfer.received.reserve(size);
    std::array<char, CURL_ERROR_SIZE> cause{};
    const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
    const auto set = [&](CURLoption option, auto value) {
        curl_easy_setopt(curl.get(), option, value);
    };
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "https,http");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 10L);
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, patienceSeconds);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, patienceSeconds);
    set(CURLOPT_ERRORBUFFER, cause.data());
    set(CURLOPT_WRITEFUNCTION, &receive);
    set(CURLOPT_WRITEDATA, &transfer);
    set(CURLOPT_XFERINFOFUNCTION, &isStopped);
    set(CURLOPT_XFERINFODATA, &job);
    set(CURLOPT_NOPROGRESS, 0L);
    const CURLcode outcome = curl_easy_perform(curl.get());
    job.checkpoint();
    if (outcome == CURLE_WRITE_ERROR) {
        throw Error("the server sent a larger file than the one that was asked for");
    }
    if (outcome != CURLE_OK) {
        throw Error(cause[0] != 0 ? cause.data() : curl_easy_strerror(outcome));
    }
    return std::move(transfer.received);
}

} // namespace semblance
