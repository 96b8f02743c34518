#pragma once

#include "core/settings/recognition.h"
#include "core/settings/settings.h"

// A preset is a JSON object of setting names and values. Settings that it leaves out have their
// defaults.
namespace semblance {

struct BuiltInPreset {
    std::string_view name;
    std::string_view help;
    Settings settings;
    /// For one that only sets the model's size: what it does to the settings for a network.
    std::vector<std::string_view> besideNetwork;

    /// For a library that has `current`. One that only sets the size keeps its recognition.
    [[nodiscard]] Settings inPlaceOf(const Settings& current) const;
};

[[nodiscard]] const std::vector<BuiltInPreset>& builtInPresets();

[[nodiscard]] Recognition recognitionOf(const Settings& settings);
/// The settings that suit the descriptor come with it, but for those that a person has changed.
[[nodiscard]] Settings withDescriptor(Settings settings, DescriptorKind descriptor);
/// The defaults, with those that come with the descriptor of `settings`: what a person's own
/// changes are seen against.
[[nodiscard]] Settings usualBeside(const Settings& settings);
/// Whether they are the defaults, but for recognition and the seed.
[[nodiscard]] bool isUntuned(const Settings& settings);
[[nodiscard]] Settings withRecognition(Settings settings, Recognition recognition);

/// Whether they have a network's patches, but neither picture words nor a tree. withRecognition()
/// brings those.
[[nodiscard]] bool lacksTree(const Settings& settings);

/// Writes every setting, so that the preset outlasts a change of defaults.
[[nodiscard]] std::string toPreset(const Settings& settings);
/// The same on one line. SQLite then keeps it with its row, and not at the end of the file, which
/// is lost first.
[[nodiscard]] std::string toStoredPreset(const Settings& settings);
/// Throws UsageError.
[[nodiscard]] Settings fromPreset(std::string_view json);

/// A built-in preset's name, or else a file. Throws UsageError that names the file.
[[nodiscard]] Settings loadPreset(const std::string& nameOrFile, const Settings& current = {});

} // namespace semblance
