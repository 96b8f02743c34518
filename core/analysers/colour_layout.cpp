#include "core/features/colour_layout.h"
#include "core/base/translate.h"

#include "core/analysers/table.h"

namespace semblance {

const Analyser colourLayoutAnalyser{
    .kind = {"colour_layout", 1},
    .activity = translatable("Preparing search by sketch"),
    .isWanted = [](const Settings&) { return true; },
    .analyse = [](const AnalyserInput& input,
                  const Job&) { return ColourLayout::of(input.image).toBlob(); }};

} // namespace semblance
