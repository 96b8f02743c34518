#pragma once

#include "core/collection/collection.h"
#include "core/indexing/indexing.h"
#include "core/lab/evaluate/ground_truth.h"
#include "core/platform/memory.h"
#include "core/query/pipeline.h"
#include "core/query/search.h"

#include <fmt/format.h>

#include <chrono>
#include <map>

// What the benchmarks of searching share.
namespace semblance::bench {

/// A photo folder, indexed into a library that is kept for the next run.
struct IndexedFolder {
    Collection collection;
    std::shared_ptr<const Snapshot> snapshot;
    std::shared_ptr<const Catalogue> catalogue;
    GroundTruth truth;

    IndexedFolder(const std::filesystem::path& folder, const std::filesystem::path& library)
        : collection(folder, library) {
        Job job;
        indexCollection(collection, {}, job);
        snapshot = collection.snapshot();
        catalogue = collection.catalogue();
        truth = subFolderTruth(*catalogue);
        if (!snapshot) {
            throw std::runtime_error(folder.string() + " holds no photos");
        }
        prepareSearch(*snapshot);
    }

    /// A fair sample, whatever the files are called.
    [[nodiscard]] std::vector<PhotoKey> sample(std::size_t count) const {
        std::vector<PhotoKey> keys = catalogue->keys();
        keys.resize(std::min(keys.size(), count));
        return keys;
    }

    [[nodiscard]] const std::string& pathOf(PhotoId photo) const {
        return catalogue->find(photo)->file.path;
    }
};

inline double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

using Measurements = std::map<std::string, void (*)(const IndexedFolder&)>;

/// Takes the arguments FOLDER LIBRARY MEASUREMENT..., and returns the exit code.
inline int runMeasurements(std::span<char*> arguments, const Measurements& measurements) {
    const auto known = [&](const char* name) { return measurements.contains(name); };
    if (arguments.size() < 4 || !std::ranges::all_of(arguments.subspan(3), known)) {
        fmt::print(stderr, "usage: {} FOLDER LIBRARY MEASUREMENT...\nMeasurements:", arguments[0]);
        for (const auto& [name, measure] : measurements) {
            fmt::print(stderr, " {}", name);
        }
        fmt::print(stderr, "\n");
        return 2;
    }
    try {
        keepFreedMemory();
        const IndexedFolder folder(arguments[1], arguments[2]);
        for (const char* name : arguments.subspan(3)) {
            measurements.at(name)(folder);
        }
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

} // namespace semblance::bench
