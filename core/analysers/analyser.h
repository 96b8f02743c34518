#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"
#include "core/base/result_kind.h"
#include "core/media/image.h"
#include "core/media/picture_file.h"

namespace semblance {

struct Network;
struct Settings;

/// What an analyser is given of one picture.
struct AnalyserInput {
    /// The working image, or the larger one that the analyser asks for.
    Image image;
    /// A file that shows the picture. It has no path for a picture that is not in the collection.
    PictureFile file;
};

/// One thing that is computed from each picture and kept in the cache. docs/development.md shows
/// how to add one.
struct Analyser {
    ResultKind kind;
    /// What a person is told while it runs.
    std::string_view activity;
    /// Whether indexing runs it under these settings. Null if it runs only when it is asked for.
    bool (*isWanted)(const Settings&) = nullptr;
    /// If not empty, it runs instead once a person has turned on the switch of this name.
    std::string_view switchName;
    /// Whether a model's words and profiles are made of its results.
    bool feedsModel = false;
    /// The most that it needs of a decode of the file; absent if the working image will do.
    std::optional<Size> bounds;
    /// The weights that it needs, and how it loads them ahead of its first picture. Both may be
    /// null. Loading throws Error if they are absent or damaged.
    const Network& (*network)() = nullptr;
    void (*load)(const Job&) = nullptr;
    /// It is called on several threads at once. An Error leaves the picture for another time.
    Bytes (*analyse)(const AnalyserInput&, const Job&) = nullptr;
};

using Analysers = std::vector<const Analyser*>;

} // namespace semblance
