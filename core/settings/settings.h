#pragma once

#include "core/features/options.h"
#include "core/topics/model_options.h"
#include "core/topics/options.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace semblance {

/// Everything that decides what model a collection gets. The defaults are the members' own.
struct Settings {
    int seed = 0;
    DescriptorOptions descriptor;
    VocabularyOptions vocabulary;
    /// What a colour word counts for beside a texture word.
    float colourWeight = 0.6F;
    HdlaOptions topics;
    ModelOptions model;
    /// Of a document, where the vocabulary has such words.
    float nounShare = 0.25F;
    float sceneShare = 0.5F;
};

/// The stages of learning, in order. Redoing one means redoing those after it.
enum class Stage : std::uint8_t { Descriptors, Vocabulary, FirstLayer, UpperLayers };

/// One setting. `--set`, presets, validation and the Tune form are all made from these.
struct Setting {
    /// A choice is the index of its word. Anything but a list has one number.
    using Value = std::vector<double>;

    struct Range {
        double lowest = 0;
        double highest = 0;
        /// If not empty, the only numbers that are allowed.
        std::vector<double> only;
        /// If not empty, the setting is one of these words.
        std::vector<std::string_view> words;
    };

    struct Field {
        bool whole = false;
        /// Zero unless the setting is a list.
        int longestList = 0;
        std::function<Value(const Settings&)> read;
        std::function<void(Settings&, const Value&)> write;
    };

    std::string_view name;
    std::string_view label;
    std::string_view help;
    /// The first stage that a change outdates.
    Stage outdates = Stage::Descriptors;
    Range range;
    Field field;
    /// One of the few that matter most.
    bool prominent = false;
    /// If not empty, the only models that it affects.
    std::vector<ModelKind> models;

    /// If present, the only descriptor that it affects.
    std::optional<DescriptorKind> descriptor;

    [[nodiscard]] bool affects(const Settings& settings) const {
        return (models.empty() || std::ranges::count(models, settings.model.kind) > 0) &&
               descriptor.value_or(settings.descriptor.kind) == settings.descriptor.kind;
    }
    /// As `--set` takes it.
    [[nodiscard]] std::string text(const Settings& settings) const;
    /// Throws UsageError, which gives the allowed values.
    void assign(Settings& settings, std::string_view text) const;
    /// Such as "a whole number from 1 to 20".
    [[nodiscard]] std::string allowedValues() const;
};

[[nodiscard]] const std::vector<Setting>& settingsTable();

/// Throws UsageError, which lists the names.
[[nodiscard]] const Setting& findSetting(std::string_view name);

/// Applies NAME=VALUE. Throws UsageError.
void applyAssignment(Settings& settings, std::string_view assignment);

/// Throws UsageError if settings that are each allowed do not go together, or need more memory
/// than training may use.
void checkCombination(const Settings& settings);

/// Absent if the two are the same.
[[nodiscard]] std::optional<Stage> firstOutdatedStage(const Settings& before,
                                                      const Settings& after);

/// Such as "sparsity=1 words=512"; empty if the two are the same.
[[nodiscard]] std::string describeChanges(const Settings& before, const Settings& after);

} // namespace semblance
