#include "core/media/photo_reader.h"

#include "core/base/parallel.h"

namespace semblance {
namespace {

bool programServesAsDecoder = false;

ReadOutcome readAlone(const std::filesystem::path& file, const Job& job) {
    // A fresh process, so that no earlier file can have harmed it.
    return programServesAsDecoder ? DecoderProcess().read(file, ReadMode::Alone, job)
                                  : readPhoto(file, ReadMode::Alone);
}

} // namespace

void decodeInOwnProcesses(std::string_view programName) {
    if (programName == DecoderProcess::name) {
        DecoderProcess::serve();
    }
    programServesAsDecoder = true;
}

ReadOutcome PhotoReader::readAlongside(const std::filesystem::path& file, const Job& job) {
    if (!programServesAsDecoder) {
        return readPhoto(file, ReadMode::Alongside);
    }
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        idle_.push_back(std::make_unique<DecoderProcess>());
    }
    std::unique_ptr<DecoderProcess> decoder = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();
    ReadOutcome outcome = decoder->read(file, ReadMode::Alongside, job);
    if (decoder->alive()) {
        lock.lock();
        idle_.push_back(std::move(decoder));
    }
    return outcome;
}

void PhotoReader::keepOneDecoder() {
    const std::scoped_lock lock(mutex_);
    idle_.resize(std::min<std::size_t>(idle_.size(), 1));
}

void PhotoReader::read(std::span<const std::filesystem::path> files,
                       std::span<ReadOutcome> outcomes, Job& job) {
    parallelFor(std::ssize(files), [&](std::ptrdiff_t i) {
        outcomes[i] = readAlongside(files[i], job);
        job.advance(std::holds_alternative<ReadAlone>(outcomes[i]) ? 0 : 1);
    });
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::holds_alternative<ReadAlone>(outcomes[i])) {
            outcomes[i] = readAlone(files[i], job);
            job.advance();
        }
    }
}

} // namespace semblance
