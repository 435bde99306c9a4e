/** Describes Mascot Capsule Micro3D, version 3. */

import { defineApi } from "../../jvm/bindings/api.ts";
import * as mascot from "./index.ts";

export default defineApi({
  name: "mascot",
  title: "3D graphics (Mascot Capsule)",
  since: 2,
  packages: {
    "com/mascotcapsule/micro3d/v3": {
      ActionTable: {
        type: mascot.ActionTable,
        chargesWork: true,
        methods: `<init>(<String>) <init>([B) dispose() getNumAction()I getNumActions()I getNumFrame(I)I
        getNumFrames(I)I`,
      },
      AffineTrans: {
        type: mascot.AffineTrans,
        fields: "m00:I m01:I m02:I m03:I m10:I m11:I m12:I m13:I m20:I m21:I m22:I m23:I",
        methods: `<init>() <init>(IIIIIIIIIIII) <init>(<AffineTrans>) <init>([I) <init>([II) <init>([[I) get([I)
        get([II) lookAt(<Vector3D><Vector3D><Vector3D>) mul(<AffineTrans>) mul(<AffineTrans><AffineTrans>)
        multiply(<AffineTrans>) multiply(<AffineTrans><AffineTrans>) rotationV(<Vector3D>I) rotationX(I)
        rotationY(I) rotationZ(I) set(IIIIIIIIIIII) set(<AffineTrans>) set([I) set([II) set([[I)
        setIdentity() setRotation(<Vector3D>I) setRotationX(I) setRotationY(I) setRotationZ(I)
        setViewTrans(<Vector3D><Vector3D><Vector3D>) transPoint(<Vector3D>)<Vector3D>
        transform(<Vector3D>)<Vector3D>`,
      },
      Effect3D: {
        type: mascot.Effect3D,
        methods: `<init>() <init>(<Light>IZ<Texture>) getLight()<Light> getShading()I getShadingType()I
        getSphereMap()<Texture> getSphereTexture()<Texture> getThreshold()I getThresholdHigh()I
        getThresholdLow()I getToonHigh()I getToonLow()I getToonThreshold()I isSemiTransparentEnabled()Z
        isTransparency()Z setLight(<Light>) setSemiTransparentEnabled(Z) setShading(I) setShadingType(I)
        setSphereMap(<Texture>) setSphereTexture(<Texture>) setThreshold(III) setToonParams(III)
        setTransparency(Z)`,
      },
      Figure: {
        type: mascot.Figure,
        chargesWork: true,
        methods: `<init>(<String>) <init>([B) dispose() getNumPattern()I getNumTextures()I getTexture()<Texture>
        selectTexture(I) setPattern(I) setPosture(<ActionTable>II) setTexture(<Texture>)
        setTexture([<Texture>)`,
      },
      FigureLayout: {
        type: mascot.FigureLayout,
        methods: `<init>() <init>(<AffineTrans>IIII) getAffineTrans()<AffineTrans> getCenterX()I getCenterY()I
        getParallelHeight()I getParallelWidth()I getScaleX()I getScaleY()I selectAffineTrans(I)
        setAffineTrans(<AffineTrans>) setAffineTrans([<AffineTrans>) setAffineTransArray([<AffineTrans>)
        setCenter(II) setParallelSize(II) setPerspective(III) setPerspective(IIII) setScale(II)`,
      },
      Graphics3D: {
        type: mascot.MascotGraphics3D,
        chargesWork: true,
        methods: `<init>() bind(<Graphics>) dispose() drawCommandList(<Texture>II<FigureLayout><Effect3D>[I)
        drawCommandList([<Texture>II<FigureLayout><Effect3D>[I)
        drawFigure(<Figure>II<FigureLayout><Effect3D>) flush() release(<Graphics>)
        renderFigure(<Figure>II<FigureLayout><Effect3D>)
        renderPrimitives(<Texture>II<FigureLayout><Effect3D>II[I[I[I[I)`,
      },
      Light: {
        type: mascot.MascotLight,
        methods: `<init>() <init>(<Vector3D>II) getAmbIntensity()I getAmbientIntensity()I getDirIntensity()I
        getDirection()<Vector3D> getParallelLightDirection()<Vector3D> getParallelLightIntensity()I
        setAmbIntensity(I) setAmbientIntensity(I) setDirIntensity(I) setDirection(<Vector3D>)
        setParallelLightDirection(<Vector3D>) setParallelLightIntensity(I)`,
      },
      Texture: {
        type: mascot.Texture,
        chargesWork: true,
        methods: "<init>(<String>Z) <init>([BZ) dispose()",
      },
      Util3D: {
        type: mascot.Util3D,
        statics: "cos(I)I sin(I)I sqrt(I)I",
      },
      Vector3D: {
        type: mascot.Vector3D,
        fields: "x:I y:I z:I",
        methods: `<init>() <init>(III) <init>(<Vector3D>) getX()I getY()I getZ()I innerProduct(<Vector3D>)I
        outerProduct(<Vector3D>) set(III) set(<Vector3D>) setX(I) setY(I) setZ(I) unit()`,
        statics: "innerProduct(<Vector3D><Vector3D>)I outerProduct(<Vector3D><Vector3D>)<Vector3D>",
      },
    },
  },
});
