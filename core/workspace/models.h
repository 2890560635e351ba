// The models of a workspace, each kept as the bytes of its model file.
#pragma once

#include "core/model/model.h"
#include "core/workspace/workspace.h"

#include <QDateTime>

namespace flowsieve {

struct ModelInfo
{
    ModelId id{};
    QString name;
    QDateTime created;
    QString detector;
};

/// A model that the workspace already has is not stored twice.
void addModel(Workspace& workspace, const QString& name, const Model& model);

/// Oldest first.
std::vector<ModelInfo> listModels(Workspace& workspace);

Model loadModel(Workspace& workspace, const ModelInfo& model);

} // namespace flowsieve
