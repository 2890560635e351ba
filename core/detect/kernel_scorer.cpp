#include "core/detect/kernel_scorer.h"

namespace flowsieve {

namespace {

class KernelScorer : public Scorer
{
public:
    explicit KernelScorer(KernelSum kernelSum)
        : m_kernelSum(std::move(kernelSum))
    {}

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        m_kernelSum.negativeLog(tile.points, scores);
    }

    QCborMap save() const override { return m_kernelSum.save(); }

private:
    KernelSum m_kernelSum;
};

} // namespace

std::unique_ptr<Scorer> kernelScorer(KernelSum kernelSum)
{
    return std::make_unique<KernelScorer>(std::move(kernelSum));
}

std::unique_ptr<Scorer> loadKernelScorer(const QCborMap& saved, InputShape shape)
{
    return kernelScorer(KernelSum::load(saved, shape.points));
}

} // namespace flowsieve
