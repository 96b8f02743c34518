#include "core/platform/download.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <array>
#include <cstring>
#include <curl/curl.h>
#include <fstream>
#include <memory>
#include <optional>
#include <thread>
#include <utility>

namespace semblance {
namespace {

using std::chrono::milliseconds;

/// Why an attempt ended early, though another may not.
struct Setback {
    std::string cause;
    /// As the server asked.
    std::chrono::seconds wait{};
    bool answered = false;
};

/// One request, for the bytes that a file lacks.
class Transfer {
public:
    Transfer(const std::filesystem::path& file, std::int64_t have, std::int64_t size, Job& job)
        : out_(file, have > 0 ? std::ios::app : std::ios::trunc),
          file_(file),
          have_(have),
          size_(size),
          job_(&job) {}

    /// Absent if the file is whole, or has been emptied because the server cannot go on from there.
    std::optional<Setback> run(const std::string& url, std::chrono::seconds silence) {
        std::array<char, CURL_ERROR_SIZE> cause{};
        const auto set = [this](CURLoption option, auto value) {
            curl_easy_setopt(curl_.get(), option, value);
        };
        set(CURLOPT_URL, url.c_str());
        set(CURLOPT_USERAGENT, "semblance/" SEMBLANCE_VERSION);
        set(CURLOPT_PROTOCOLS_STR, "https,http");
        set(CURLOPT_FOLLOWLOCATION, 1L);
        set(CURLOPT_MAXREDIRS, 10L);
        set(CURLOPT_FAILONERROR, 1L);
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_RESUME_FROM_LARGE, curl_off_t{have_});
        set(CURLOPT_CONNECTTIMEOUT, long{silence.count()});
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, long{silence.count()});
        set(CURLOPT_ERRORBUFFER, cause.data());
        set(CURLOPT_WRITEFUNCTION, &onData);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_XFERINFOFUNCTION, &isStopped);
        set(CURLOPT_XFERINFODATA, job_);
        set(CURLOPT_NOPROGRESS, 0L);
        if (const char* certificates = std::getenv("SSL_CERT_FILE")) {
            set(CURLOPT_CAINFO, certificates);
        }

        requireWritten();
        const bool resumes = have_ > 0;
        const CURLcode outcome = curl_easy_perform(curl_.get());
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        out_.close();
        requireWritten();
        job_->checkpoint();

        const long status = info<long>(CURLINFO_RESPONSE_CODE);
        if (resumes && (outcome == CURLE_RANGE_ERROR || status == 416)) {
            std::filesystem::resize_file(file_, 0);
            return std::nullopt;
        }
        if (outcome == CURLE_HTTP_RETURNED_ERROR) {
            return refusal(status);
        }
        if (outcome != CURLE_OK) {
            return Setback{
                .cause = translate("the connection failed ({})",
                                   cause[0] != 0 ? cause.data() : curl_easy_strerror(outcome)),
                .answered = status != 0};
        }
        return have_ == size_
                   ? std::nullopt
                   : std::optional(Setback{.cause = translate("the connection ended early"),
                                           .answered = true});
    }

private:
    template <typename Value>
    [[nodiscard]] Value info(CURLINFO what) const {
        Value value{};
        curl_easy_getinfo(curl_.get(), what, &value);
        return value;
    }

    /// Throws Error if trying again would not help.
    [[nodiscard]] Setback refusal(long status) const {
        if (status == 404 || status == 410) {
            throw Error(translate("the server has no such file (HTTP {})", status));
        }
        if (status != 408 && status != 429 && status < 500) {
            throw Error(translate("the server refuses to give it (HTTP {})", status));
        }
        auto seconds = info<curl_off_t>(CURLINFO_RETRY_AFTER);
        // The hub's own way to say it: "resolvers";r=0;t=55
        if (curl_header* limit = nullptr;
            status == 429 &&
            curl_easy_header(curl_.get(), "RateLimit", 0, CURLH_HEADER, -1, &limit) == CURLHE_OK) {
            const char* reset = std::strstr(limit->value, ";t=");
            seconds = std::max<std::int64_t>(
                seconds, reset != nullptr ? std::strtol(reset + 3, nullptr, 10) : 0);
        }
        return {translate("the server is busy or out of order (HTTP {})", status),
                std::chrono::seconds(seconds), true};
    }

    void requireWritten() const {
        if (!out_) {
            throw Error(translate("{} cannot be written: {}", file_.string(),
                                  errno == ENOSPC || errno == EDQUOT
                                      ? translate("the disk is full")
                                      : std::generic_category().message(errno)));
        }
    }

    void receive(const char* data, std::int64_t count) {
        const auto promised =
            std::exchange(begun_, true) ? -1 : info<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T);
        if ((promised >= 0 && promised != size_ - have_) || count > size_ - have_) {
            throw Error(translate("the file on the server has changed: it has another size"));
        }
        out_.write(data, count);
        requireWritten();
        have_ += count;
        job_->advance(count);
    }

    /// Returning less than was offered ends the transfer. No exception may pass through libcurl.
    static std::size_t onData(const char* data, std::size_t /*one*/, std::size_t count,
                              Transfer* self) try {
        self->receive(data, static_cast<std::int64_t>(count));
        return count;
    } catch (const std::exception&) {
        self->failure_ = std::current_exception();
        return 0;
    }

    /// Also called while nothing arrives.
    static int isStopped(const Job* job, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return job->stopped() ? 1 : 0;
    }

    std::unique_ptr<CURL, void (*)(CURL*)> curl_{curl_easy_init(), curl_easy_cleanup};
    std::ofstream out_;
    std::filesystem::path file_;
    std::int64_t have_;
    std::int64_t size_;
    Job* job_;
    bool begun_ = false;
    std::exception_ptr failure_;
};

std::int64_t bytesSoFar(const std::filesystem::path& file, std::int64_t size) {
    std::error_code absent;
    const auto have = static_cast<std::int64_t>(file_size(file, absent));
    return absent || have > size ? 0 : have;
}

void waitFor(milliseconds time, const Job& job) {
    for (const auto end = std::chrono::steady_clock::now() + time;
         std::chrono::steady_clock::now() < end;) {
        job.checkpoint();
        std::this_thread::sleep_for(milliseconds(10));
    }
}

} // namespace

void download(const std::string& url, const std::filesystem::path& file, std::int64_t size,
              const std::string& stage, Job& job, const Patience& patience) {
    // With no network at all, the person should hear of it soon.
    constexpr int attemptsUnanswered = 2;
    bool answered = false;
    std::int64_t most = bytesSoFar(file, size);
    for (int failures = 0; bytesSoFar(file, size) < size;) {
        const std::int64_t have = bytesSoFar(file, size);
        job.begin(stage, size, Progress::Unit::Bytes, have);
        const std::optional<Setback> setback =
            Transfer(file, have, size, job).run(url, patience.silence);
        if (!setback) {
            continue;
        }
        answered = answered || setback->answered;
        failures = bytesSoFar(file, size) > most ? 1 : failures + 1;
        most = std::max(most, bytesSoFar(file, size));
        if (setback->wait > patience.longestWait) {
            throw Error(translateCount("{1}, and asks to wait {0} minute(s)",
                                       setback->wait.count() / 60, setback->cause));
        }
        if (failures >= (answered ? patience.attempts : attemptsUnanswered)) {
            throw Error(setback->cause);
        }
        const milliseconds wait =
            std::max<milliseconds>(setback->wait, patience.firstWait * (1 << (failures - 1)));
        job.begin(
            translate("Trying again in {} s: {}", (wait.count() + 999) / 1000, setback->cause), 1);
        waitFor(wait, job);
    }
}

} // namespace semblance
