#pragma once

#include "core/lab/digits/binary_stack.h"
#include "core/lab/digits/idx.h"

// Table 3: how well stacks of several shapes reconstruct digits that they have not seen.
namespace semblance {

/// The pooled digits are dealt into this many subsets, of which one at a time is held out.
inline constexpr int digitSubsets = 10;

struct DigitPlan {
    /// The hidden layers of each stack; by default the paper's six.
    std::vector<std::vector<int>> layouts{{500, 150},      {300, 100},      {200, 50},
                                          {550, 350, 200}, {450, 250, 150}, {350, 150, 75}};
    /// How many of the subsets get their turn.
    int folds = 1;
    Constraints constraints{.nonnegativity = 0.02F, .sparsity = 0.02F};
    LearningOptions learning;
    int seed = 0;
};

/// One layout and size of training set. Errors are shares of the pixels, as means over the folds.
struct DigitResult {
    std::vector<int> layout;
    Index trainedOn = 0;
    double error = 0;
    /// The paper's ORSM column.
    double errorWithoutConstraints = 0;
};

/// What a stack made of some held-out digits. Each row is a picture.
struct DigitExhibit {
    Matrix reconstructions;
    /// The weights of each first-layer unit.
    Matrix parts;
};

struct DigitStudy {
    /// For each layout, half of the training digits and then all.
    std::vector<DigitResult> results;
    /// Of the first fold.
    Index testedOn = 0;
    /// That of a blank picture.
    double blankError = 0;
    /// These three are of the last result's first fold.
    Matrix digits;
    DigitExhibit constrained;
    DigitExhibit unconstrained;
};

/// 1 for a pixel of 30 or more, and else 0.
[[nodiscard]] Matrix binarised(const Digits& digits);

/// Throws Error if there are too few digits.
[[nodiscard]] DigitStudy studyDigits(const Digits& digits, const DigitPlan& plan, Job& job);

/// Such as "784-200-50".
[[nodiscard]] std::string layoutName(Size size, std::span<const int> layout);

} // namespace semblance
