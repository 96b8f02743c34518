#include "core/lab/tuning/adoption.h"

#include "core/base/error.h"
#include "core/indexing/encoding.h"
#include "core/store/update_lock.h"

namespace semblance {

void adoptModel(Collection& collection, ModelId model, Job& job) {
    UpdateLock lock(collection.library()->folder());
    lock.acquire(job);
    collection.library()->folders().settle();
    collection.setGoal(std::nullopt);
    collection.load();
    makeCurrent(collection, collection.library()->models().load(model), {}, job);
}

void applyRun(Collection& collection, const Run& run, Job& job) {
    if (!run.model) {
        throw Error("This run cannot be applied. " + run.fault.value_or("Its model is gone."));
    }
    adoptModel(collection, *run.model, job);
}

} // namespace semblance
