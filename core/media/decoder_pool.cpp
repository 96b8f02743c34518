#include "core/media/decoder_pool.h"

#include "core/media/decoder_requests.h"
#include "core/media/playback/player_process.h"

namespace semblance {
namespace {

bool programServesAsDecoder = false;

} // namespace

void decodeInOwnProcesses(std::string_view programName) {
    playInOwnProcesses(programName);
    if (programName == DecoderProcess::name) {
        DecoderProcess::serve(answerRequest);
    }
    programServesAsDecoder = true;
}

DecoderPool& DecoderPool::shared() {
    static DecoderPool pool;
    return pool;
}

DecoderAnswer DecoderPool::askAlone(ByteView request, const Job& job) {
    return programServesAsDecoder ? DecoderProcess().ask(request, job) : answerRequest(request);
}

DecoderAnswer DecoderPool::ask(ByteView request, const Job& job) {
    if (!programServesAsDecoder) {
        return answerRequest(request);
    }
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        idle_.push_back(std::make_unique<DecoderProcess>());
    }
    std::unique_ptr<DecoderProcess> decoder = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();
    DecoderAnswer answer = decoder->ask(request, job);
    if (decoder->alive()) {
        lock.lock();
        idle_.push_back(std::move(decoder));
    }
    return answer;
}

void DecoderPool::keepOneDecoder() {
    const std::scoped_lock lock(mutex_);
    idle_.resize(std::min<std::size_t>(idle_.size(), 1));
}

} // namespace semblance
