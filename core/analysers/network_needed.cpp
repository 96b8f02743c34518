#include "core/analysers/network_needed.h"

#include "core/base/translate.h"

namespace semblance {

NetworkNeeded::NetworkNeeded()
    : Error(translate("recognising a new picture or a description takes a download first. Choose "
                      "Recognition in the window's menu, or run `semblance weights all`")) {}

} // namespace semblance
