#include "core/base/causes.h"

#include <fmt/args.h>

#include <array>
#include <vector>

namespace semblance {
namespace {

// The one that may hold any other comes first.
constexpr std::array causePatterns{
    causes::triedAgain,       causes::tooManyMegabytes,   causes::tooManyGigabytes,
    causes::tooManyPixels,    causes::tooManyVideoPixels, causes::tooManyFrames,
    causes::tooManyFields,    causes::undecodablePicture, causes::undecodableFrame,
    causes::unreadableBmp,    causes::unreadableRaw,      causes::oldLibheif,
    causes::unknownCoding,    causes::damagedStream,      causes::slowDecoder,
    causes::crashedDecoder,   causes::stoppedDecoder,     causes::exitCode,
    causes::collapsedTraining};

/// What `text` has in the place of each "{}" of `pattern`. Empty if it was not made from that.
std::vector<std::string_view> fillingsOf(std::string_view pattern, std::string_view text) {
    constexpr std::string_view gap = "{}";
    const std::string_view head = pattern.substr(0, pattern.find(gap));
    const std::string_view tail = pattern.substr(pattern.rfind(gap) + gap.size());
    if (text.size() < head.size() + tail.size() || !text.starts_with(head) ||
        !text.ends_with(tail)) {
        return {};
    }
    text = text.substr(head.size(), text.size() - head.size() - tail.size());
    pattern.remove_prefix(head.size() + gap.size());
    std::vector<std::string_view> fillings;
    for (std::size_t next = 0; (next = pattern.find(gap)) != std::string_view::npos;
         pattern.remove_prefix(next + gap.size())) {
        const std::size_t end = text.find(pattern.substr(0, next));
        if (end == std::string_view::npos) {
            return {};
        }
        fillings.push_back(text.substr(0, end));
        text.remove_prefix(end + next);
    }
    fillings.push_back(text);
    return fillings;
}

/// One cause may hold another, as far as `depth` allows.
std::string translatedNested(std::string_view english, int depth) {
    for (const char* pattern : causePatterns) {
        if (const std::vector<std::string_view> fillings = fillingsOf(pattern, english);
            !fillings.empty() && depth > 0) {
            fmt::dynamic_format_arg_store<fmt::format_context> arguments;
            for (const std::string_view filling : fillings) {
                arguments.push_back(translatedNested(filling, depth - 1));
            }
            return formatTranslated(pattern, std::nullopt, arguments);
        }
    }
    return translated(english);
}

} // namespace

std::string translatedCause(std::string_view english) {
    constexpr int deepest = 3;
    const std::size_t colon =
        english.starts_with('/') ? english.find(": ") : std::string_view::npos;
    const std::size_t start = colon == std::string_view::npos ? 0 : colon + 2;
    return std::string(english.substr(0, start)) + translatedNested(english.substr(start), deepest);
}

} // namespace semblance
