#include "core/workspace/models.h"

#include "core/model/model_file.h"

namespace flowsieve {

void addModel(Workspace& workspace, const QString& name, const Model& model)
{
    workspace.run("INSERT INTO models SELECT NULL, ?1, ?2, ?3, ?4 WHERE NOT EXISTS (SELECT 1 FROM models "
                  "WHERE content = ?4)",
                  name, QDateTime::currentDateTimeUtc().toString(Qt::ISODate), model.detector().name(),
                  modelToBytes(model));
}

std::vector<ModelInfo> listModels(Workspace& workspace)
{
    std::vector<ModelInfo> models;
    for (Statement row = workspace.query("SELECT id, name, created, detector FROM models ORDER BY id");
         row.next();)
        models.push_back({static_cast<ModelId>(row.integer(0)), row.text(1),
                          QDateTime::fromString(row.text(2), Qt::ISODate), row.text(3)});
    return models;
}

Model loadModel(Workspace& workspace, const ModelInfo& model)
{
    Statement row = workspace.query("SELECT content FROM models WHERE id = ?", model.id);
    return modelFromBytes(row.next() ? row.bytes(0) : QByteArray(), model.name);
}

} // namespace flowsieve
