#include "core/indexing/analysis.h"

#include "core/base/parallel.h"
#include "core/base/translate.h"
#include "core/collection/stored_photos.h"
#include "core/indexing/picture_queue.h"
#include "core/media/decoder_requests.h"
#include "core/platform/priority.h"

#include <future>

namespace semblance {
namespace {

/// Stores results a few at a time, so that a quick analyser does not wait for a commit at each
/// picture, and a kill costs a slow one little. Any thread may use it.
class ResultWriter {
public:
    explicit ResultWriter(ResultStore store) : store_(store) {}

    void add(ResultStore::Result result) {
        constexpr std::chrono::milliseconds longestWait(200);
        std::unique_lock lock(mutex_);
        waiting_.push_back(std::move(result));
        if (Clock::now() - lastCommit_ > longestWait) {
            lock.unlock();
            commit();
        }
    }

    void commit() {
        std::unique_lock lock(mutex_);
        const std::vector<ResultStore::Result> results = std::exchange(waiting_, {});
        lastCommit_ = Clock::now();
        lock.unlock();
        store_.add(results);
    }

private:
    using Clock = std::chrono::steady_clock;

    ResultStore store_;
    std::mutex mutex_;
    std::vector<ResultStore::Result> waiting_;
    Clock::time_point lastCommit_ = Clock::now();
};

/// One run of some analysers over the pictures that lack their results.
class Pass {
public:
    Pass(Library& library, const AnalysisOptions& options, Job& job)
        : library_(&library), options_(&options), job_(&job), writer_(library.results()) {}

    AnalysisReport run(const Analysers& analysers, std::span<const PhotoKey> photos) {
        std::vector<PhotoKey> unfinished;
        for (const Analyser* analyser : analysers) {
            for (const PhotoKey photo : library_->results().lacking(analyser->kind, photos)) {
                if (Analysers& due = dueOn_[photo.picture]; due.empty() || due.back() != analyser) {
                    due.push_back(analyser);
                    unfinished.push_back(photo);
                }
            }
        }
        PictureQueue queue(std::move(unfinished), options_->catalogue, options_->inView,
                           options_->most);
        report_.isComplete = queue.size() == std::ssize(dueOn_);
        if (queue.size() == 0) {
            return report_;
        }
        for (const Analyser* analyser : analysers) {
            // Loading a network at the workers' priority would hold up a search that waits for it.
            if (analyser->load != nullptr) {
                analyser->load(*job_);
                yieldsToWindow_ = options_->inView != nullptr;
            }
        }
        const Index total = options_->catalogue != nullptr ? options_->catalogue->analysedCount()
                                                           : std::ssize(photos);
        job_->begin(translated(options_->activity.value_or(analysers.front()->activity)), total,
                    Progress::Unit::Photos, total - std::ssize(dueOn_));
        try {
            workThrough(queue);
        } catch (const Cancelled&) {
            writer_.commit();
            throw;
        }
        writer_.commit();
        return report_;
    }

private:
    /// The workers are threads of their own, since one that has lowered its priority cannot raise
    /// it again.
    void workThrough(PictureQueue& queue) {
        std::vector<std::future<void>> workers;
        // The workers are waited for on any way out.
        const std::unique_ptr<PictureQueue, void (*)(PictureQueue*)> ending(
            &queue, [](PictureQueue* left) { left->abandon(); });
        for (Index count = std::min(queue.size(), coreCount()); count > 0; --count) {
            workers.push_back(std::async(std::launch::async, &Pass::work, this, std::ref(queue)));
        }
        bool gaveWay = false;
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(options_->interval) == std::future_status::timeout) {
                if (!gaveWay && options_->givesWay && options_->givesWay()) {
                    gaveWay = true;
                    queue.abandon();
                }
            }
            worker.get();
        }
        report_.gaveWay = gaveWay;
        report_.isComplete = report_.isComplete && !gaveWay;
    }

    void work(PictureQueue& queue) try {
        if (yieldsToWindow_) {
            yieldToOtherThreads();
        }
        while (const std::optional<PhotoKey> photo = queue.take()) {
            job_->checkpoint();
            parallelEach(1, [&](Index) { analysePicture(*photo); });
            job_->advance();
        }
    } catch (const std::exception&) {
        queue.abandon();
        throw;
    }

    void analysePicture(PhotoKey photo) {
        const Analysers& due = dueOn_.at(photo.picture);
        const Catalogue* catalogue = options_->catalogue;
        const PictureFile file = catalogue != nullptr
                                     ? catalogue->pictureFileOf(*catalogue->find(photo.id))
                                     : PictureFile();
        std::optional<AnalyserInput> working;
        std::optional<AnalyserInput> larger;
        for (const Analyser* analyser : due) {
            try {
                std::optional<AnalyserInput>& input = analyser->bounds ? larger : working;
                if (!input) {
                    input = {analyser->bounds ? loadPhotoApart(file, largestBounds(due), *job_)
                                              : workingImageOf(*library_, photo.picture),
                             file};
                }
                writer_.add({analyser->kind, photo.picture, analyser->analyse(*input, *job_)});
            } catch (const DamagedLibrary&) {
                throw;
            } catch (const UnwritableLibrary&) {
                throw;
            } catch (const Error& error) {
                leaveForLater(file.path, error);
            }
        }
    }

    static Size largestBounds(const Analysers& analysers) {
        Size largest;
        for (const Analyser* analyser : analysers) {
            const Size own = analyser->bounds.value_or(Size());
            largest = {std::max(largest.width, own.width), std::max(largest.height, own.height)};
        }
        return largest;
    }

    void leaveForLater(const std::filesystem::path& file, const Error& error) {
        std::error_code unknown;
        const bool isThere = exists(file, unknown);
        const std::scoped_lock lock(reportMutex_);
        report_.isComplete = false;
        if (isThere) {
            report_.problems.insert(error.what());
        }
    }

    Library* library_;
    const AnalysisOptions* options_;
    Job* job_;
    ResultWriter writer_;
    std::unordered_map<PictureHash, Analysers> dueOn_;
    bool yieldsToWindow_ = false;
    std::mutex reportMutex_;
    AnalysisReport report_;
};

} // namespace

AnalysisReport analyse(Library& library, const Analysers& analysers,
                       std::span<const PhotoKey> photos, Job& job, const AnalysisOptions& options) {
    return Pass(library, options, job).run(analysers, photos);
}

} // namespace semblance
