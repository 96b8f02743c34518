#pragma once

#include "core/collection/people/people.h"
#include "core/search/match.h"

namespace semblance {

/// For "Is this Marta?": the people without a name who may well be this one, the likeliest first.
/// It leaves out the hidden, those who share a photo with them, and those who were said not to be
/// them. It reads every face, so it is not for the window's thread.
[[nodiscard]] std::vector<const Person*> candidatesFor(const Person& person, const People& people);

/// The photos of whoever has this face, the most alike first. No name has a say in that.
[[nodiscard]] std::vector<Match> photosShowing(const FaceVector& face, const People& people);

} // namespace semblance
