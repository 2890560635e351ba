// Scores a row by minus the logarithm of a kernel sum. The one-class SVM and the kernel density both end in
// this.
#pragma once

#include "core/detect/scorer.h"
#include "core/numeric/kernel_sum.h"

namespace flowsieve {

std::unique_ptr<Scorer> kernelScorer(KernelSum kernelSum);
std::unique_ptr<Scorer> loadKernelScorer(const QCborMap& saved, InputShape shape);

} // namespace flowsieve
