#include "core/network/training.h"

#include "core/base/error.h"

#include <QDir>
#include <QLibrary>

#include <cmath>

namespace flowsieve {

namespace {

using TrainFunction = decltype(&flowsieveTrain);

TrainFunction loadTrainer()
{
    QLibrary module(QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral(FLOWSIEVE_TRAINER)));
    const QFunctionPointer function = module.resolve("flowsieveTrain");
    if (!function)
        throw Error(Tr::tr("The training module cannot be loaded: %1").arg(module.errorString()));
    return reinterpret_cast<TrainFunction>(function);
}

/// What the module's callbacks talk to. No exception may cross the C interface, so they are kept here.
struct Watch
{
    Task& task;
    const TrainingPlan& plan;
    const Network& network;
    std::size_t rows;
    std::vector<float> losses;
    bool settled = false;
    std::exception_ptr failure;

    void step(int epoch, std::size_t rowsDone, double loss)
    {
        task.check();
        if (!std::isfinite(loss))
            throw Error(Tr::tr("The network's loss grew without bound. Use a lower learning rate."));
        if (rowsDone == rows) {
            losses.push_back(static_cast<float>(loss));
            const LossPoint point{.epoch = epoch + 1, .loss = loss};
            task.report((epoch + 1.0) / plan.epochs, plan.reportsLoss ? std::optional(point) : std::nullopt);
            settled = plan.hasSettled && plan.hasSettled(network);
        }
    }

    static bool onStep(void* context, int epoch, std::size_t rowsDone, double loss)
    {
        auto* watch = static_cast<Watch*>(context);
        try {
            watch->step(epoch, rowsDone, loss);
        } catch (...) {
            watch->failure = std::current_exception();
        }
        return !watch->failure && !watch->settled;
    }

    static void onFailure(void* context, const char* message)
    {
        static_cast<Watch*>(context)->failure =
            std::make_exception_ptr(Error(Tr::tr("Training failed: %1").arg(QString::fromUtf8(message))));
    }
};

auto* orNull(auto& values)
{
    return values.empty() ? nullptr : values.data();
}

} // namespace

std::vector<FlowsieveLayer> viewOfLayers(Network& network)
{
    std::vector<FlowsieveLayer> layers;
    layers.reserve(network.layers.size());
    for (Layer& layer : network.layers) {
        layers.push_back({layer.weights.rows(), layer.weights.columns(), layer.weights.values().data(),
                          orNull(layer.biases), orNull(layer.slopes)});
    }
    return layers;
}

TrainingPlan TrainingPlan::from(const ParameterValues& values, std::uint64_t seed)
{
    return {values.whole(parameter::epochs), static_cast<std::size_t>(values.whole(parameter::batch)),
            values[parameter::learningRate], seed};
}

std::vector<float> train(Network& network, const FeatureRows& features, std::span<const float> target,
                         const TrainingPlan& plan, Task& task)
{
    static const TrainFunction trainInModule = loadTrainer();

    const std::vector<FlowsieveLayer> layers = viewOfLayers(network);
    Watch watch{task, plan, network, features.rows()};
    const FlowsieveTraining training{
        .rows = features.rows(),
        .numberCount = features.numbers.columns(),
        .hotCount = features.categories,
        .numbers = features.numbers.values().data(),
        .hot = features.hot.data(),
        .layerCount = layers.size(),
        .layers = layers.data(),
        .target = orNull(target),
        .epochs = plan.epochs,
        .batch = std::min(plan.batch, features.rows()),
        .learningRate = static_cast<float>(plan.learningRate),
        .seed = plan.seed,
        .allowBfloat16 = plan.allowBfloat16,
        .context = &watch,
        .onStep = Watch::onStep,
        .onFailure = Watch::onFailure,
    };
    trainInModule(&training);
    if (watch.failure)
        std::rethrow_exception(watch.failure);
    return std::move(watch.losses);
}

} // namespace flowsieve
