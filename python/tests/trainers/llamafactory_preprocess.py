"""Does what `llamafactory-cli train` does up to the model, for each of several command lines.

Its arguments are a JSON object of command lines, and the file to write their rows to.
"""

import json
import sys
from pathlib import Path

from llamafactory.data import get_dataset, get_template_and_fix_tokenizer
from llamafactory.hparams import get_train_args
from llamafactory.model import load_tokenizer


def preprocess(arguments):
    sys.argv = ["llamafactory-cli", *arguments]
    model_args, data_args, training_args, finetuning_args, _ = get_train_args()
    loaded = load_tokenizer(model_args)
    tokenizer, processor = loaded["tokenizer"], loaded["processor"]
    template = get_template_and_fix_tokenizer(tokenizer, data_args)
    dataset = get_dataset(template, model_args, data_args, training_args, finetuning_args.stage, **loaded)
    patch = processor.image_processor.patch_size
    for row in dataset["train_dataset"]:
        images = row["images"]
        inputs = template.mm_plugin.get_mm_inputs(
            images, [], [], [len(images)], [0], [0], [row["input_ids"]], processor
        )
        yield {
            "text": tokenizer.decode(row["input_ids"]).replace("<|image_pad|>", ""),
            "learnt": tokenizer.decode([label for label in row["labels"] if label != -100]),
            "sizes": [[across * patch, down * patch] for _, down, across in inputs["image_grid_thw"].tolist()],
        }


if __name__ == "__main__":
    commands, out = json.loads(sys.argv[1]), Path(sys.argv[2])
    out.write_text(json.dumps({name: list(preprocess(arguments)) for name, arguments in commands.items()}))
