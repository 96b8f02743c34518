#include "core/media/playback/sound_player.h"

#include "core/media/playback/sound_reader.h"
#include "core/platform/sound_output.h"

namespace semblance {
namespace {

/// Returns when the stretch is over, or the sound server is missing. Each stretch has a connection
/// of its own: ending that silences it at once, and a server that has been restarted is found.
void playStretch(SoundReader& reader, Transport& transport, std::int64_t stretch) {
    // The picture waits this long for the sound's beginning. A slower server joins in later.
    constexpr double longestHold = 0.3;
    SoundOutput output;
    std::optional<double> start;
    double written = 0;
    while (output.work()) {
        const Transport::State state = transport.state();
        if (state.stretch != stretch) {
            return;
        }
        if (output.room() > 0 && !start) {
            start =
                state.second < state.stretchStart + longestHold ? state.stretchStart : state.second;
            reader.seek(*start);
        }
        if (output.room() > 0 && !reader.atEnd()) {
            const std::vector<float> samples = reader.take(output.room());
            output.write(samples);
            written +=
                static_cast<double>(samples.size()) / SoundOutput::channels / SoundOutput::rate;
            if (reader.atEnd()) {
                output.finish();
            }
        }
        if (const std::optional<double> heard = output.secondsHeard();
            start && heard && *heard < written) {
            transport.follow(stretch, *start + *heard);
        }
    }
}

} // namespace

void playSound(const std::filesystem::path& file, Transport& transport) noexcept {
    try {
        SoundReader reader(file);
        std::optional<std::int64_t> played;
        while (true) {
            const Transport::State state = transport.state();
            if (state.running && !state.wishes.muted && state.stretch != played) {
                played = state.stretch;
                playStretch(reader, transport, state.stretch);
            } else {
                transport.wait(state, 60);
            }
        }
    } catch (const std::exception&) {
        return;
    }
}

} // namespace semblance
