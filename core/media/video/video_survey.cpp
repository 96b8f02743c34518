#include "core/media/video/video_survey.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/media/video/frame_converter.h"
#include "core/media/video/frame_reader.h"
#include "core/media/video/visit_plan.h"
#include "core/media/working_image.h"

#include <ctime>

namespace semblance {
namespace {

/// Few fades are longer.
constexpr double longestSettling = 3;
/// VP9 and AV1 send a picture up to this long before it is shown.
constexpr double longestForetaste = 1;
/// Each takes some 40 kB.
constexpr std::size_t mostLooks = 1500;
/// Half of what a decoder process is allowed. Only a computer or a coding that is far slower than
/// mostVideoWork assumes gets here, and the video then has the keyframes that were found so far.
constexpr std::clock_t mostSurveySeconds = 60;

/// Large enough that a picture between wide bars still fills a working image.
Size lookingSize(Size frame) {
    constexpr double area = 3.5 * workingArea;
    const double scale = std::sqrt(area / (static_cast<double>(frame.width) * frame.height));
    return shrunkToFit(frame, {static_cast<int>(std::ceil(frame.width * scale)),
                               static_cast<int>(std::ceil(frame.height * scale))});
}

/// Whether the picture is black, fading, or coming into focus.
bool isUnsettled(const FrameLook& before, const FrameLook& now) {
    // A pan changes both by a few hundredths in one step.
    constexpr float contrastChange = 1.08F;
    constexpr float detailChange = 1.2F;
    return now.isBlank() || now.contrast > contrastChange * before.contrast ||
           before.contrast > contrastChange * now.contrast ||
           now.detail > detailChange * before.detail;
}

class Surveyor {
public:
    Surveyor(VideoInput& input, const FrameIndex& index)
        : index_(&index), plan_(planVisits(index)), reader_(input), converter_(input.video()) {}

    VideoSurvey run() {
        for (std::size_t i = 0; i < plan_.visits.size(); ++i) {
            const Visit& visit = plan_.visits[i];
            if (visit.reason == Visit::Reason::Routine) {
                lookAt(visit.second, true);
            } else {
                stay(visit, i + 1 < plan_.visits.size() ? plan_.visits[i + 1].second : INFINITY);
            }
        }
        if (survey_.looks.empty()) {
            throw Error(translate("none of its frames can be decoded"));
        }
        return std::move(survey_);
    }

private:
    /// Looks step by step for the visit's length, and then until the picture has settled.
    void stay(const Visit& visit, double nextVisit) {
        std::vector<FrameLook>& looks = survey_.looks;
        const std::size_t first = looks.size();
        const double planned = visit.second + visit.length;
        const double end =
            std::clamp(nextVisit, planned + sameMomentSeconds, planned + longestSettling);
        for (double second = visit.second; second < end && second < index_->duration();) {
            if (!lookAt(second, false)) {
                return;
            }
            if (second >= planned - sameMomentSeconds && !hasReasonToStay(visit, first)) {
                break;
            }
            second = std::max(second + plan_.step, looks.back().until);
            if (looks.back().from >= index_->lastSecond()) {
                break;
            }
        }
        if (first < looks.size() && visit.reason != Visit::Reason::Gap) {
            looks[first].followsSignOfCut = true;
        }
    }

    /// `first` is the visit's first look.
    [[nodiscard]] bool hasReasonToStay(const Visit& visit, std::size_t first) const {
        const std::vector<FrameLook>& looks = survey_.looks;
        if (looks.size() < first + 2) {
            return looks.back().isBlank();
        }
        constexpr float unchanged = 0.01F;
        const bool awaitsCut = visit.reason == Visit::Reason::Spike && first > 0 &&
                               looks.back().from < visit.second + longestForetaste &&
                               differenceOf(looks[first - 1], looks.back()) < unchanged;
        return awaitsCut || isUnsettled(looks[looks.size() - 2], looks.back());
    }

    /// Work is released as the video goes on, so that its start cannot take it all.
    [[nodiscard]] bool affords(double work, double second) const {
        const double share = std::clamp(second / index_->duration(), 0.0, 1.0);
        return survey_.looks.size() < mostLooks && work_ + work <= mostVideoWork * (0.5 + share) &&
               std::clock() - started_ < mostSurveySeconds * CLOCKS_PER_SEC;
    }

    /// False if there is no frame to be had. One that has been seen is not looked at again.
    bool lookAt(double second, bool isKeyAlone) {
        const int frame = index_->shownAt(second);
        const double from = index_->frames()[frame].second;
        if (!survey_.looks.empty() && from <= survey_.looks.back().from + sameMomentSeconds) {
            return true;
        }
        const double work = index_->workFor(frame, reached_);
        if (!affords(work, second)) {
            return false;
        }
        work_ += work;
        if (const int key = index_->keyFor(frame); key > reached_) {
            reader_.startAt(index_->frames()[key].second);
        } else {
            isKeyAlone = false;
        }
        std::optional<double> found = isKeyAlone ? reader_.takeKeyFrame() : std::nullopt;
        reached_ = found ? -1 : std::max(reached_, frame);
        if (!found) {
            // Interlaced video may have the two fields of a key frame in two packets.
            if (isKeyAlone) {
                reader_.startAt(from);
            }
            found = reader_.advanceTo(from);
        }
        if (found) {
            keep(*found);
        }
        return found.has_value();
    }

    void keep(double second) {
        const Size size = converter_.sizeOf(reader_.frame());
        survey_.size = survey_.looks.empty() ? size : survey_.size;
        survey_.looks.push_back(
            FrameLook::of(converter_.convert(reader_.frame(), lookingSize(size)), second,
                          index_->endOfFrameAt(second)));
    }

    const FrameIndex* index_;
    VisitPlan plan_;
    FrameReader reader_;
    FrameConverter converter_;
    VideoSurvey survey_;
    /// The last frame that the reader has decoded and can go on from, or -1.
    int reached_ = -1;
    double work_ = 0;
    std::clock_t started_ = std::clock();
};

} // namespace

VideoSurvey surveyVideo(VideoInput& input, const FrameIndex& index) {
    return Surveyor(input, index).run();
}

} // namespace semblance
