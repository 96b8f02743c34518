#include "core/lab/tuning/adoption.h"

#include "core/base/error.h"
#include "core/indexing/learning.h"
#include "core/store/writer_lock.h"

namespace semblance {
namespace {

void adopt(Collection& collection, ModelId model, Job& job) {
    WriterLock lock(collection.library()->folder());
    lock.acquire(job);
    collection.load();
    makeCurrent(collection, collection.library()->models().load(model), {}, job);
}

} // namespace

void applyRun(Collection& collection, const Run& run, Job& job) {
    if (!run.model) {
        throw Error("This run cannot be applied. " + run.fault.value_or("Its model is gone."));
    }
    adopt(collection, *run.model, job);
}

void undoModelChange(Collection& collection, Job& job) {
    const std::optional<ModelId> previous = collection.library()->models().holderOf(Role::Previous);
    if (!previous) {
        throw Error("there is no earlier model to bring back");
    }
    adopt(collection, *previous, job);
}

} // namespace semblance
