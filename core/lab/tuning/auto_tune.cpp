#include "core/lab/tuning/auto_tune.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <cmath>

namespace semblance {
namespace {

using SweepClock = std::chrono::steady_clock;

struct OutOfTime : std::exception {};

void scale(Settings& settings, SweepAxis axis, double factor) {
    const Setting& setting = findSetting(sweepAxisNames.at(static_cast<std::size_t>(axis)));
    Setting::Value value = setting.field.read(settings);
    for (double& number : value) {
        const double unit = setting.field.whole ? 1 : 0.01;
        number = std::clamp(std::round(number * factor / unit) * unit, setting.range.lowest,
                            setting.range.highest);
    }
    setting.field.write(settings, value);
}

class Sweeper {
public:
    Sweeper(Workbench& workbench, const SweepOptions& options, Job& job)
        : workbench_(&workbench),
          options_(&options),
          job_(&job),
          deadline_(SweepClock::now() +
                    std::chrono::duration_cast<SweepClock::duration>(options.budget)) {}

    Sweep run() {
        try {
            attempt({}, options_->start);
            varyEachAxis();
            attempt({}, bestOfEachAxis());
        } catch (const OutOfTime&) {
            return sweep_;
        }
        return sweep_;
    }

private:
    void varyEachAxis() {
        using enum SweepAxis;
        for (const double factor : {2.0, 0.5, 1.5, 0.75, 3.0, 0.25}) {
            for (const SweepAxis axis : {Sparsity, Layers, Words}) {
                // Time is kept back for the last trial.
                if (sweep_.trials.size() > 3 && SweepClock::now() + 2 * longest_ > deadline_) {
                    return;
                }
                Settings settings = options_->start;
                scale(settings, axis, factor);
                attempt({axis, factor}, settings);
            }
        }
    }

    [[nodiscard]] Settings bestOfEachAxis() const {
        using enum SweepAxis;
        Settings settings = options_->start;
        for (const SweepAxis axis : {Sparsity, Layers, Words}) {
            Sweep along{{sweep_.trials.front()}};
            std::ranges::copy_if(sweep_.trials, std::back_inserter(along.trials),
                                 [axis](const Trial& trial) { return trial.axis == axis; });
            if (const Trial* best = along.best(options_->metric); best != nullptr && best->axis) {
                scale(settings, axis, best->factor);
            }
        }
        return settings;
    }

    [[nodiscard]] bool isWorthTrying(const Settings& settings) const {
        try {
            checkCombination(settings);
        } catch (const UsageError&) {
            return sweep_.trials.empty(); // The person's own settings are refused aloud.
        }
        return std::ranges::all_of(sweep_.trials, [&](const Trial& trial) {
            return firstOutdatedStage(trial.run.settings, settings).has_value();
        });
    }

    void attempt(Trial trial, const Settings& settings) {
        if (!isWorthTrying(settings)) {
            return;
        }
        const auto watch = [this](RunView view) {
            if (SweepClock::now() > deadline_) {
                throw OutOfTime();
            }
            if (options_->onView) {
                options_->onView(std::move(view));
            }
        };
        const SweepClock::time_point start = SweepClock::now();
        trial.run = workbench_->run(settings, watch, *job_).run;
        longest_ = std::max(longest_, SweepClock::now() - start);
        if (!trial.run.fault && !trial.run.score(options_->metric)) {
            throw Error(translate(
                "sub-folders cannot be the categories: none holds two of the sampled photos"));
        }
        sweep_.trials.push_back(std::move(trial));
        if (options_->onTrial) {
            options_->onTrial(sweep_);
        }
    }

    Workbench* workbench_;
    const SweepOptions* options_;
    Job* job_;
    SweepClock::time_point deadline_;
    SweepClock::duration longest_{};
    Sweep sweep_;
};

} // namespace

const Trial* Sweep::best(RunMetric metric) const {
    const auto found = std::ranges::max_element(
        trials, {}, [=](const Trial& trial) { return trial.run.score(metric); });
    return found != trials.end() && found->run.score(metric) ? &*found : nullptr;
}

Sweep autoTune(Workbench& workbench, const SweepOptions& options, Job& job) {
    return Sweeper(workbench, options, job).run();
}

} // namespace semblance
