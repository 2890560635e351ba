// The training loop: shuffled batches, forward, backward, Adam.
#include "core/network/trainer/layer.h"

#include <ATen/Parallel.h>
#include <c10/core/InferenceMode.h>

#include <cfenv>
#include <mutex>
#include <numeric>
#include <random>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace flowsieve::trainer {

namespace {

bool processorHasBfloat16()
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

/// Adam's moments for rare inputs decay into denormal numbers, on which x86 processors are slow.
class DenormalsFlushed
{
public:
    DenormalsFlushed()
    {
        std::fegetenv(&m_before);
#ifdef __x86_64__
        _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
#endif
    }
    ~DenormalsFlushed() { std::fesetenv(&m_before); }

private:
    std::fenv_t m_before{};
};

template <typename Real>
class Loop
{
public:
    explicit Loop(const FlowsieveTraining& training)
        : m_training(training)
        , m_numbers(makeTensor<Real>(training.batch, training.numberCount))
        , m_hot(training.batch * training.hotCount)
        , m_target(training.layers[training.layerCount - 1].outputs)
    {
        for (std::size_t index = 0; index < training.layerCount; ++index) {
            const FlowsieveLayer& layer = training.layers[index];
            m_layers.emplace_back(layer, index == 0 ? training.numberCount : layer.inputs);
        }
    }

    void run()
    {
        std::mt19937_64 random(m_training.seed);
        std::vector<std::size_t> order(m_training.rows);
        std::iota(order.begin(), order.end(), 0);
        for (int epoch = 0; epoch < m_training.epochs; ++epoch) {
            std::shuffle(order.begin(), order.end(), random);
            double squares = 0;
            for (std::size_t done = 0; done < order.size();) {
                const std::size_t count = std::min(m_training.batch, order.size() - done);
                squares += step(&order[done], count);
                done += count;
                if (!m_training.onStep(m_training.context, epoch, done,
                                       squares / static_cast<double>(done * m_target.size())))
                    return;
            }
        }
    }

private:
    /// Returns the batch's sum of squared errors.
    double step(const std::size_t* rows, std::size_t count)
    {
        gather(rows, count);
        for (std::size_t index = 0; index < m_layers.size(); ++index)
            m_layers[index].forward(inputsOf(index), hotOf(index));
        const double squares = takeLoss(rows, count);

        const AdamStep adam(m_training.learningRate, ++m_steps);
        for (std::size_t index = m_layers.size(); index-- > 0;) {
            m_layers[index].backward(inputsOf(index), hotOf(index),
                                     index > 0 ? &m_layers[index - 1] : nullptr);
            m_layers[index].update(adam);
        }
        return squares;
    }

    void gather(const std::size_t* rows, std::size_t count)
    {
        const std::size_t numbers = m_training.numberCount;
        const std::size_t hot = m_training.hotCount;
        m_numbers.resize_({static_cast<std::int64_t>(count), m_numbers.size(1)});
        Real* batch = valuesOf<Real>(m_numbers);
        for (std::size_t index = 0; index < count; ++index) {
            convert(m_training.numbers + rows[index] * numbers, batch + index * numbers, numbers);
            std::copy_n(m_training.hot + rows[index] * hot, hot, m_hot.data() + index * hot);
        }
    }

    double takeLoss(const std::size_t* rows, std::size_t count)
    {
        const std::size_t width = m_target.size();
        const Real* outputs = valuesOf<Real>(m_layers.back().outputs());
        Real* deltas = valuesOf<Real>(m_layers.back().deltas());
        const float scale = 2 / static_cast<float>(count * width);
        double squares = 0;
        for (std::size_t index = 0; index < count; ++index)
            squares +=
                compare(outputs + index * width, targetOf(rows[index]), deltas + index * width, scale, width);
        return squares;
    }

    const float* targetOf(std::size_t row)
    {
        if (m_training.target)
            return m_training.target;
        const std::size_t numbers = m_training.numberCount;
        std::fill(std::copy_n(m_training.numbers + row * numbers, numbers, m_target.begin()), m_target.end(),
                  0.0F);
        for (std::size_t index = 0; index < m_training.hotCount; ++index)
            m_target[m_training.hot[row * m_training.hotCount + index]] = 1;
        return m_target.data();
    }

    const at::Tensor& inputsOf(std::size_t layer) const
    {
        return layer == 0 ? m_numbers : m_layers[layer - 1].outputs();
    }

    HotInputs hotOf(std::size_t layer) const
    {
        return layer == 0 ? HotInputs{m_hot.data(), m_training.hotCount} : HotInputs{};
    }

    const FlowsieveTraining& m_training;
    std::vector<Layer<Real>> m_layers;
    at::Tensor m_numbers;
    std::vector<std::uint32_t> m_hot;
    std::vector<float> m_target;
    double m_steps = 0;
};

/// Folds run side by side, one thread each, which also makes the weights independent of the thread count.
void useCallingThreadOnly()
{
    static std::once_flag once;
    std::call_once(once, at::set_num_threads, 1);
    at::init_num_threads();
}

} // namespace

} // namespace flowsieve::trainer

void flowsieveTrain(const FlowsieveTraining* training)
{
    using namespace flowsieve::trainer;
    try {
        useCallingThreadOnly();
        const c10::InferenceMode withoutAutograd;
        const DenormalsFlushed flushed;
        if (training->allowBfloat16 && processorHasBfloat16())
            Loop<Bfloat16>(*training).run();
        else
            Loop<float>(*training).run();
    } catch (const c10::Error& error) {
        training->onFailure(training->context, error.what_without_backtrace());
    } catch (const std::exception& error) {
        training->onFailure(training->context, error.what());
    }
}
