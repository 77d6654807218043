### Model-written. No native speaker has checked it.

tooOld = Este navegador es demasiado antiguo para Bluffhouse. Hace falta Safari 16 (iOS 16), Chrome 108 o Firefox 110, o una versión posterior.
lost = No se pudo descargar una parte de esta página. Comprueba la conexión y vuelve a intentarlo.
again = Reintentar
