#include "core/settings/settings.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace semblance {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<double> parseItem(const Setting& setting, std::string_view text) {
    const Setting::Range& range = setting.range;
    if (!range.words.empty()) {
        const auto word = std::ranges::find(range.words, text);
        return word == range.words.end() ? std::nullopt
                                         : std::optional<double>(word - range.words.begin());
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    const bool allowed = error == std::errc() && end == text.end() && range.lowest <= number &&
                         number <= range.highest &&
                         (!setting.field.whole || number == std::floor(number)) &&
                         (range.only.empty() || std::ranges::count(range.only, number) > 0);
    return allowed ? std::optional(number) : std::nullopt;
}

/// The largest arrays of training: each layer's weights with their gradient, optimiser state and
/// copies, and the training sample in its several forms.
double trainingBytes(const Settings& settings) {
    constexpr double sampleRows = 4096;
    const VocabularyOptions& words = settings.vocabulary;
    double below = words.textureWords + words.colourWords + words.nouns + words.scenes;
    double floats = 0;
    for (const int topics : settings.topics.layers) {
        floats += below * (8.0 * topics + 4 * sampleRows);
        below = topics;
    }
    return floats * sizeof(float);
}

} // namespace

std::string Setting::text(const Settings& settings) const {
    std::vector<std::string> items;
    for (const double number : field.read(settings)) {
        if (!range.words.empty()) {
            items.emplace_back(range.words.at(static_cast<std::size_t>(number)));
        } else if (field.whole) {
            items.push_back(fmt::format("{:.0f}", number));
        } else {
            items.push_back(fmt::format("{}", static_cast<float>(number)));
        }
    }
    return fmt::format("{}", fmt::join(items, ","));
}

std::string Setting::allowedValues() const {
    if (!range.words.empty()) {
        return translate("one of: {}", fmt::to_string(fmt::join(range.words, ", ")));
    }
    if (!range.only.empty()) {
        return translate("one of: {}", fmt::to_string(fmt::join(range.only, ", ")));
    }
    if (field.longestList > 0) {
        return field.whole ? translate("1 to {} whole numbers from {} to {}, with commas between",
                                       field.longestList, range.lowest, range.highest)
                           : translate("1 to {} numbers from {} to {}, with commas between",
                                       field.longestList, range.lowest, range.highest);
    }
    return field.whole ? translate("a whole number from {} to {}", range.lowest, range.highest)
                       : translate("a number from {} to {}", range.lowest, range.highest);
}

void Setting::assign(Settings& settings, std::string_view text) const {
    Value value;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const std::optional<double> item =
            parseItem(*this, trimmed(text.substr(start, end - start)));
        if (!item || std::ssize(value) == std::max(1, field.longestList)) {
            throw UsageError(
                translate("{} cannot be '{:.60}'; it takes {}", name, text, allowedValues()));
        }
        value.push_back(*item);
        start = end + 1;
    }
    field.write(settings, value);
}

const Setting& findSetting(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Setting& setting : settingsTable()) {
        if (setting.name == name) {
            return setting;
        }
        names.push_back(setting.name);
    }
    throw UsageError(translate("there is no setting '{:.60}'; the settings are: {}", name,
                               fmt::to_string(fmt::join(names, ", "))));
}

void applyAssignment(Settings& settings, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError(fmt::format("'{}' is not of the form NAME=VALUE", assignment));
    }
    findSetting(trimmed(assignment.substr(0, equals)))
        .assign(settings, assignment.substr(equals + 1));
}

void checkCombination(const Settings& settings) {
    constexpr double mostBytes = 2e9;
    const DescriptorOptions& descriptor = settings.descriptor;
    if (const int coarsest = 1 << (descriptor.scales - 1); descriptor.block < coarsest) {
        throw UsageError(
            translate("scales={} needs a block of at least {}", descriptor.scales, coarsest));
    }
    if (constexpr float mostShares = 0.99F; settings.nounShare + settings.sceneShare > mostShares) {
        throw UsageError(translate("noun_share and scene_share must leave the patches a share; "
                                   "they can add up to {} at most",
                                   mostShares));
    }
    if (const double bytes = trainingBytes(settings); bytes > mostBytes) {
        throw UsageError(translate("these words and layers would need about {:.1f} GB of memory to "
                                   "train, past the limit of {:.0f} GB; choose fewer",
                                   bytes / 1e9, mostBytes / 1e9));
    }
}

std::optional<Stage> firstOutdatedStage(const Settings& before, const Settings& after) {
    std::optional<Stage> first;
    for (const Setting& setting : settingsTable()) {
        if (setting.field.read(before) != setting.field.read(after)) {
            first = std::min(first.value_or(setting.outdates), setting.outdates);
        }
    }
    return first;
}

std::string describeChanges(const Settings& before, const Settings& after) {
    std::vector<std::string> changes;
    for (const Setting& setting : settingsTable()) {
        if (setting.field.read(before) != setting.field.read(after)) {
            changes.push_back(fmt::format("{}={}", setting.name, setting.text(after)));
        }
    }
    return fmt::format("{}", fmt::join(changes, " "));
}

} // namespace semblance
