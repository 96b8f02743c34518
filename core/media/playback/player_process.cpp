#include "core/media/playback/player_process.h"

#include "core/base/translate.h"
#include "core/media/playback/picture_player.h"
#include "core/media/playback/sound_player.h"
#include "core/platform/decoder_process.h"

#include <atomic>
#include <cstdlib>
#include <thread>

namespace semblance {
namespace {

std::atomic<bool> servesAsPlayer = false;

void takeWishes(Transport& transport) {
    transport.take(PlayerWishes::fromBlob(DecoderProcess::listenToParent()));
}

/// Ends only by an exception. `transport` is used by threads that go on after that.
[[noreturn]] void playFile(const std::filesystem::path& file, Transport& transport) {
    takeWishes(transport);
    // It also ends the process when the parent has gone, whatever the other threads are doing.
    std::thread([&transport] {
        while (true) {
            takeWishes(transport);
        }
    }).detach();

    VideoInput input(file);
    PicturePlayer pictures(input, transport);
    const bool hasSound = input.audio() != nullptr;
    DecoderProcess::tellParent(PlayerReport{
        .kind = PlayerReport::Kind::Opened, .seconds = input.duration(), .hasSound = hasSound}
                                   .intoBlob());
    if (hasSound) {
        std::thread(playSound, file, std::ref(transport)).detach();
    }
    pictures.run();
}

[[noreturn]] void serveAsPlayer() {
    DecoderProcess::takeName(playerProcessName);
    // The greeting tells a crash over a file from a process that cannot start.
    DecoderProcess::tellParent(PlayerReport().intoBlob());
    Transport transport;
    std::string cause;
    try {
        playFile(asText(DecoderProcess::listenToParent()), transport);
    } catch (const std::bad_alloc&) {
        cause = translatable("there was not enough memory to decode it");
    } catch (const std::exception& error) {
        cause = error.what();
    }
    DecoderProcess::tellParent(PlayerReport{
        .kind = PlayerReport::Kind::Failure,
        .content = {cause.begin(),
                    cause.end()}}.intoBlob());
    std::_Exit(0);
}

} // namespace

void playInOwnProcesses(std::string_view programName) {
    if (programName == playerProcessName) {
        serveAsPlayer();
    }
    servesAsPlayer = true;
}

bool programServesAsPlayer() {
    return servesAsPlayer;
}

} // namespace semblance
