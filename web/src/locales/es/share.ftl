### Model-written. No native speaker has checked it.

copyLink = Copiar enlace
copied = Enlace copiado.
copyByHand = El enlace está seleccionado: cópialo desde ahí.
share = Compartir
copyLine = Copiar el resultado
copiedLine = Resultado copiado.
copyByHandLine = El resultado está seleccionado: cópialo desde ahí.
