#include "core/settings/presets.h"

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/translate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace semblance {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uintmax_t largestPreset = 1'000'000;

Settings withAssignments(std::initializer_list<std::string_view> assignments) {
    Settings settings;
    for (const std::string_view assignment : assignments) {
        applyAssignment(settings, assignment);
    }
    return settings;
}

/// What a network's words call for. With scattering it costs mAP; docs/reference/model.md gives the
/// reasons.
constexpr auto forNetwork = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"token_axes", "128"},
    {"token_match", "direction"},
    {"salience", "8"},
    {"colour_weight", "0.1"},
    {"nouns", "512"},
    {"scenes", "512"},
    {"start", "clusters"},
    {"length", "5"},
    {"topics_per_photo", "7"},
    {"sparsity", "0.1"},
    {"nonnegativity", "4"},
    {"layers", "320,64,16"},
    {"sizing", "tree"},
    {"growth", "0.5"},
    {"upper_start", "clusters"},
    {"upper_topics_per_photo", "2,1.3"},
    {"upper_nonnegativity", "4"},
    {"compare", "first"},
});

Settings defaultsFor(DescriptorKind descriptor) {
    Settings settings;
    if (descriptor == DescriptorKind::Dinov2) {
        for (const auto& [name, value] : forNetwork) {
            findSetting(name).assign(settings, value);
        }
    }
    return settings;
}

/// A JSON value as `--set` would be given it.
std::string assignmentText(const Json& value) {
    std::vector<std::string> items;
    for (const Json& item : value.is_array() ? value : Json::array({value})) {
        items.push_back(item.is_string() ? item.get<std::string>() : item.dump());
    }
    return fmt::format("{}", fmt::join(items, ","));
}

Json parsePreset(std::string_view json) {
    const auto refuseNesting = [](int depth, Json::parse_event_t, Json&) {
        if (depth > 2) {
            throw UsageError(translate("a preset holds only numbers, words and lists of numbers"));
        }
        return true;
    };
    try {
        constexpr bool ignoreComments = true;
        return Json::parse(json, refuseNesting, true, ignoreComments);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw UsageError(translate("not JSON:{:.300}", message.substr(message.find(']') + 1)));
    }
}

} // namespace

const std::vector<BuiltInPreset>& builtInPresets() {
    static const std::vector<BuiltInPreset> presets{
        {"quick",
         translatable("A small model, for a first look"),
         withAssignments({"words=384", "colour_words=128", "layers=128,96", "steps=600"}),
         {"words=384", "colour_words=128", "nouns=256", "layers=192,48,16", "steps=400"}},
        {"default", translatable("What a new library gets, without recognition"), {}},
        {"recognise", translatable("Recognises objects, and searches by text"),
         withRecognition({}, Recognition::ObjectsAndText)},
        {"thorough",
         translatable("A larger model, trained for longer"),
         withAssignments({"words=1024", "layers=384,256,192", "steps=4000"}),
         {"words=1024", "nouns=768", "layers=448,96,16", "steps=4000"}},
        // The paper gives no β or γ. With the default ones, every topic dies.
        {"paper", translatable("The paper's literal training settings, without recognition"),
         withAssignments({"input=raw", "centring=off", "start=uniform", "visible=sampled",
                          "optimiser=sgd", "learning_rate=0.2", "epochs=200", "layers=256,128",
                          "nonnegativity=0.1", "sparsity=0.01", "repeats=each"})}};
    return presets;
}

Settings BuiltInPreset::inPlaceOf(const Settings& current) const {
    if (besideNetwork.empty()) {
        return settings;
    }
    Settings sized = settings;
    if (current.descriptor.usesNetwork()) {
        sized = withRecognition({}, Recognition::Objects);
        for (const std::string_view assignment : besideNetwork) {
            applyAssignment(sized, assignment);
        }
    }
    sized.descriptor.embedding = current.descriptor.embedding;
    return sized;
}

bool lacksTree(const Settings& settings) {
    return settings.descriptor.usesNetwork() && settings.topics.input == InputForm::Roots &&
           !settings.vocabulary.hasPictureWords() && settings.topics.sizing == Sizing::Alike;
}

Recognition recognitionOf(const Settings& settings) {
    if (settings.descriptor.embeds()) {
        return Recognition::ObjectsAndText;
    }
    return settings.descriptor.usesNetwork() ? Recognition::Objects : Recognition::None;
}

Settings withDescriptor(Settings settings, DescriptorKind descriptor) {
    const Settings before = defaultsFor(std::exchange(settings.descriptor.kind, descriptor));
    const Settings after = defaultsFor(descriptor);
    for (const auto& [name, value] : forNetwork) {
        // The paper's raw counts call for the paper's settings, whatever the words.
        if (const Setting& setting = findSetting(name);
            settings.topics.input == InputForm::Roots &&
            setting.text(settings) == setting.text(before)) {
            setting.assign(settings, setting.text(after));
        }
    }
    return settings;
}

Settings usualBeside(const Settings& settings) {
    return defaultsFor(settings.descriptor.kind);
}

bool isUntuned(const Settings& settings) {
    Settings usual = withRecognition({}, recognitionOf(settings));
    usual.seed = settings.seed;
    return !firstOutdatedStage(settings, usual);
}

Settings withRecognition(Settings settings, Recognition recognition) {
    if (HdlaOptions& topics = settings.topics; lacksTree(settings) &&
                                               topics.upperSparsity == std::vector{0.0F} &&
                                               topics.upperNonnegativity == std::vector{0.0F}) {
        // Stored libraries have these two from their release, and not by a person's choice.
        topics.upperSparsity = HdlaOptions().upperSparsity;
        topics.upperNonnegativity = HdlaOptions().upperNonnegativity;
    }
    if (recognition != Recognition::None) {
        // A library that has a network's words with scattering's settings gets the better ones too.
        settings = withDescriptor(std::move(settings), DescriptorKind::Scattering);
    }
    settings = withDescriptor(std::move(settings), recognition == Recognition::None
                                                       ? DescriptorKind::Scattering
                                                       : DescriptorKind::Dinov2);
    settings.descriptor.embedding =
        recognition == Recognition::ObjectsAndText ? EmbeddingKind::Siglip : EmbeddingKind::None;
    return settings;
}

std::string toPreset(const Settings& settings) {
    Json preset;
    for (const Setting& setting : settingsTable()) {
        const std::string text = setting.text(settings);
        Json& value = preset[std::string(setting.name)];
        if (!setting.range.words.empty()) {
            value = text;
        } else {
            value = Json::parse(setting.field.longestList > 0 ? fmt::format("[{}]", text) : text);
        }
    }
    return preset.dump(2) + '\n';
}

std::string toStoredPreset(const Settings& settings) {
    return Json::parse(toPreset(settings)).dump();
}

Settings fromPreset(std::string_view json) {
    const Json preset = parsePreset(json);
    if (!preset.is_object()) {
        throw UsageError(translate("a preset is a JSON object, such as {}", R"({"words": 512})"));
    }
    Settings settings;
    for (const auto& item : preset.items()) {
        findSetting(item.key()).assign(settings, assignmentText(item.value()));
    }
    return settings;
}

Settings loadPreset(const std::string& nameOrFile, const Settings& current) {
    std::vector<std::string_view> names;
    for (const BuiltInPreset& preset : builtInPresets()) {
        if (preset.name == nameOrFile) {
            return preset.inPlaceOf(current);
        }
        names.push_back(preset.name);
    }
    try {
        const Bytes json = readFile(nameOrFile, largestPreset);
        return fromPreset({reinterpret_cast<const char*>(json.data()), json.size()});
    } catch (const UsageError& error) {
        throw UsageError(translate("preset {}: {}", nameOrFile, error.what()));
    } catch (const Error& error) {
        throw UsageError(translate("preset {}: {}; the built-in presets are: {}", nameOrFile,
                                   error.what(), fmt::to_string(fmt::join(names, ", "))));
    }
}

} // namespace semblance
